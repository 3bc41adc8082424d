import { useSyncExternalStore } from "react";
import { availableCommands, typedMove, type Session } from "word-peril-core";
import "word-peril-lit/parts";
import type {} from "word-peril-lit/react";

const labels = { passTurn: "Pass", skipRound: "Give up", nextRound: "Next bake", closeGame: "Bake again" };

export function Quiz({ session }: { session: Session }) {
  const snapshot = useSyncExternalStore(session.subscribe, session.getSnapshot);
  const { view, notice, finalPuzzle } = snapshot;
  if (!view) return <p>Warming the oven…</p>;

  const available = availableCommands(snapshot);
  const winners = view.leaders.map((player) => view.players[player]!.name).join(" and ");
  return (
    <>
      <header>
        <h1>Bake Night</h1>
        <word-peril-scoreboard view={view} theme="light" />
      </header>
      <section>
        {view.phase === "over" ? (
          <h2>
            {finalPuzzle && `It was ${finalPuzzle.text}. `}
            {winners ? `The rosette goes to ${winners}.` : "No rosette tonight."}
          </h2>
        ) : (
          <>
            <h2>{(view.round ?? view.lastPuzzle)?.clue}</h2>
            <word-peril-board view={view} theme="light" />
          </>
        )}
        <word-peril-letters
          view={view}
          theme="light"
          disabled={!available.includes("guessLetter")}
          onword-peril-letter={({ detail: letter }) => session.send({ type: "guessLetter", letter })}
        />
        <form action={(form) => void session.send(typedMove(String(form.get("answer"))))}>
          {available.includes("solve") && (
            <input
              name="answer"
              aria-label="Your answer"
              placeholder="Know it? Type it"
              autoComplete="off"
              required
            />
          )}
          {(Object.keys(labels) as (keyof typeof labels)[])
            .filter((type) => available.includes(type))
            .map((type) => (
              <button key={type} type="button" onClick={() => session.send({ type })}>
                {labels[type]}
              </button>
            ))}
        </form>
        <p role="status">{notice?.code === "refused" && notice.message}</p>
      </section>
    </>
  );
}

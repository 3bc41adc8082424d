import { useSyncExternalStore } from "react";
import { audienceSnapshot, availableCommands, controlsFor, type Session } from "word-peril-core";
import type { WheelData } from "word-peril-core/variants";
import type {} from "word-peril-lit/react";
import "word-peril-lit/show-parts";

const labels = { passTurn: "Pass", skipRound: "Give up", nextRound: "Next bake", closeGame: "Bake again" };

export function Quiz({ session }: { session: Session<{ type: "spin" }, WheelData> }) {
  const snapshot = useSyncExternalStore(session.subscribe, session.getSnapshot);
  // While the wheel turns, this view is the one from before the spin.
  const { view, finalPuzzle } = audienceSnapshot(snapshot);
  if (!view) return <p>Warming the oven…</p>;

  const [available, { buttons = [], onlyLetters }] = [availableCommands(snapshot), controlsFor(snapshot)];
  return (
    <>
      <header>
        <h1>Bake Night</h1>
        <word-peril-scoreboard view={view} theme="light" />
        <word-peril-wheel snapshot={snapshot} theme="light" />
        <word-peril-countdown snapshot={snapshot} theme="light" />
      </header>
      <section>
        {view.phase === "over" ? (
          <h2>{finalPuzzle && `It was ${finalPuzzle.text}.`}</h2>
        ) : (
          <>
            <h2>{(view.round ?? view.lastPuzzle)?.clue}</h2>
            <word-peril-board view={view} theme="light" />
          </>
        )}
        <word-peril-prompt snapshot={snapshot} theme="light" />
        <word-peril-letters
          view={view}
          theme="light"
          playable={onlyLetters}
          disabled={!available.includes("guessLetter")}
          onword-peril-letter={({ detail: letter }) => session.send({ type: "guessLetter", letter })}
        />
        <word-peril-solve
          snapshot={snapshot}
          theme="light"
          onword-peril-solve={({ detail: text }) => session.send({ type: "solve", text })}
        />
        <nav>
          {buttons.map(({ label, move }) => (
            <button key={label} disabled={!available.includes(move.type)} onClick={() => session.send(move)}>
              {label}
            </button>
          ))}
          {(Object.keys(labels) as (keyof typeof labels)[])
            .filter((type) => available.includes(type))
            .map((type) => (
              <button key={type} onClick={() => session.send({ type })}>
                {labels[type]}
              </button>
            ))}
        </nav>
      </section>
    </>
  );
}

import { configureStore, createSlice } from "@reduxjs/toolkit";
import reduxUndo from "redux-undo";
import { draftMoves, initial } from "./scoring.js";

// Node gives this package's CommonJS exports as the default; a bundler gives the function itself.
const undoable = reduxUndo.default ?? reduxUndo;
const { reducer, actions } = createSlice({
  name: "game",
  initialState: initial([]),
  reducers: Object.fromEntries(
    Object.entries(draftMoves).map(([type, change]) => [
      type,
      (state, { payload }) => change(state, payload),
    ]),
  ),
});

export function open(players) {
  const store = configureStore({
    reducer: undoable(reducer, { undoType: "undo", redoType: "redo" }),
    preloadedState: initial(players),
    middleware: () => [],
    devTools: false,
  });
  return {
    send: (action) => void store.dispatch(actions[action.type]?.(action) ?? action),
    read: () => store.getState().present,
  };
}

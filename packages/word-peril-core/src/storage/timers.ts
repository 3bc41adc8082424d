/** Calls back after a delay. Returns the function that cancels the call. */
export type SetTimer = (callback: () => void, milliseconds: number) => () => void;

export const systemTimer: SetTimer = (callback, milliseconds) => {
  const timer = setTimeout(callback, milliseconds);
  return () => clearTimeout(timer);
};

/** A clock and timers that move only when they are told to. */
export function drivenClock(start = new Date(2030, 0, 1, 12).getTime()) {
  const timers = new Set();
  let time = start;
  return {
    now: () => time,
    setTimer(callback, delay) {
      const timer = { at: time + delay, callback };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    pending: () => timers.size,
    async pass(milliseconds) {
      const end = time + milliseconds;
      for (;;) {
        await new Promise(setImmediate);
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        time = next?.at ?? end;
        if (!next) return;
        timers.delete(next);
        next.callback();
      }
    },
  };
}

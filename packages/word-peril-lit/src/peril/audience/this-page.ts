/** Tells an audience in the host's own page from a projector window. */
export const thisPage = Math.random().toString(36);

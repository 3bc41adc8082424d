export const serverAddress = (server: string): URL => new URL(server.replace(/\/?$/, "/"), document.baseURI);

/** No phone, and no pupil's computer, could open it. */
export const isOnlyHere = (address: string): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(new URL(address).hostname);

export const playerPage = (server: string, playerSrc: string | undefined): URL =>
  playerSrc ? new URL(playerSrc, document.baseURI) : new URL("join", serverAddress(server));

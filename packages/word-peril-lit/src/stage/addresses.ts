export const serverAddress = (server: string): URL => new URL(server.replace(/\/?$/, "/"), document.baseURI);

/** Whether the address is on this computer only, so that no phone or pupil could open it. */
export const isLocalhost = (address: string): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(new URL(address).hostname);

export const playerPage = (server: string, playerSrc: string | undefined): URL =>
  playerSrc ? new URL(playerSrc, document.baseURI) : new URL("join", serverAddress(server));

export const pageIn = (folder: string, name: string): string =>
  new URL(`${name}.html`, serverAddress(folder)).href;

/** What a link carries goes in the address's fragment, which no server sees. */
export const linkTo = (page: string, language: string, tag: string, data: string): string =>
  `${page}#${language === "en" ? "" : `lang=${language}&`}${tag}=${data}`;

export { fetchFile, readFile } from "./files";
export { indexedDbStorage } from "./indexed-db";
export { type ProjectorFrame, feedProjector, watchProjector } from "./projector";
export { type Tab, claimTab } from "./tab";

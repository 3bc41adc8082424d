export { createFileStorage } from "./file-storage";

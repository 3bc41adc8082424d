export { attachRelay, type Relay, type RelayOptions } from "./relay";

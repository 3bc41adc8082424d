export { joinOnRelay, type JoinOnRelayOptions, type Ticket } from "./guest";
export { hostOnRelay, type HostOnRelayOptions, type HostedRoom } from "./host";
export type { RelayPlace } from "./link";
export { startOnRelay, type StartOnRelayOptions } from "./start";

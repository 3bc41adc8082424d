export type { RoomHost, RoomHostOptions, RoomSnapshot } from "./contract";
export { joinRoom, type GuestSnapshot, type RoomGuest } from "./guest";
export { hostRoom } from "./host";
export { roomLimits, roomRefusal, type RoomRefusal } from "./limits";
export type { JoinRequest, OwnerAction, OwnersView } from "./messages";

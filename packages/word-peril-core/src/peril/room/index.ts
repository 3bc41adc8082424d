export { joinRoom, type GuestSnapshot, type RoomGuest } from "./guest";
export { hostRoom, type RoomHost, type RoomHostOptions, type RoomSnapshot } from "./host";
export { roomLimits, type JoinRequest, type RoomRefusal } from "./messages";

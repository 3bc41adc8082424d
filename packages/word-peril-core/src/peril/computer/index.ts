export { chooseMove, type ComputerOptions } from "./choose-move";

import { WordPerilWordguess } from "../wordguess";
import { showPage } from "./show-page";

showPage(new WordPerilWordguess());

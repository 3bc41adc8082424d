import { WordPerilHomework } from "../homework";
import { showPage } from "./show-page";

showPage(new WordPerilHomework());

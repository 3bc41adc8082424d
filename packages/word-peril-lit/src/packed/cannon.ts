import { WordPerilCannon } from "../cannon";
import { showPage } from "./show-page";

showPage(new WordPerilCannon());

// The page that loads the register from a sheet.
import { offer, table } from "./upload.js";

/** @param {{new: number, changed: number, renamed: string[], problems: unknown[]}} answer */
const read = (answer) => ({
  refused: answer.problems.length > 0,
  hasNews: answer.new + answer.changed > 0,
  below: table(
    ["Names that change"],
    answer.renamed.map((line) => [line]),
  ),
});

offer({ path: "/api/v1/players/sheet", button: "Load them", read });

// A live game's sheet, printed by the browser and read back by Poppler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve, visit } from "./harness.js";
import { open } from "./scoreboard.js";

const MARGIN_INCHES = 0.75;
const DOTS_PER_INCH = 72;

/** Each page's size, and the words on them with their edges, in dots. */
function read(pdf) {
  const xml = execFileSync("pdftotext", ["-bbox", "-", "-"], { input: pdf, encoding: "utf8" });
  const pages = [...xml.matchAll(/<page width="(.+?)" height="(.+?)"/g)].map((each) =>
    each.slice(1).map(Number),
  );
  const words = [...xml.matchAll(/<word xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.+?)</g)];
  return { pages, words: words.map((each) => ({ edges: each.slice(1, 5).map(Number), text: each[5] })) };
}

const letters = (texts) => [...texts.join("").replace(/\s/g, "")].sort().join("");

for (const count of [4, 12]) {
  test(`the sheet of ${count} players prints whole on one page with wide margins`, async (t) => {
    const server = await serve(t);
    const players = Array.from({ length: count }, (_, index) => ({
      // Names of several lines make the tallest sheet.
      name: `Maria de los Angeles Fernandez-Villaverde y Rodriguez, no. ${index + 1}`,
      team: ["Pins", "Gutters"][index % 2],
      handicap: 20 + index,
    }));
    const first = await open(server, players);
    await first.bowl("X");
    const game = await first.next();
    await game.bowl(...Array(9 * count).fill("X"), ...Array(count).fill(["X", 8, 1]).flat());
    const page = await visit(t, `${server.url}/bowling/games/${game.id}?format=svg`);
    const onScreen = await page.locator("text").allTextContents();

    for (const format of ["A4", "Letter"]) {
      const side = `${MARGIN_INCHES}in`;
      const pdf = await page.pdf({ format, margin: { top: side, right: side, bottom: side, left: side } });
      const { SCREENSHOTS } = process.env;
      if (SCREENSHOTS) writeFileSync(join(SCREENSHOTS, `sheet-${count}-${format}.pdf`), pdf);
      const { pages, words } = read(pdf);
      assert.equal(pages.length, 1, format);
      const [[width, height]] = pages;
      const isInside = ({ edges: [left, top, right, bottom] }) =>
        Math.min(left, top, width - right, height - bottom) >= MARGIN_INCHES * DOTS_PER_INCH;
      assert.equal(letters(words.filter(isInside).map(({ text }) => text)), letters(onScreen), format);
    }
  });
}

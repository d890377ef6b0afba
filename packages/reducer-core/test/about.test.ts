import { expect, test } from "vitest";
import { viewAbout } from "../src/index.js";
import { repeat } from "./view.js";

test.each(["img_44", "img_44.jpg", "44"])("a view about %s has only the line with that name", (name) => {
  const text = repeat(80, (at) => `resized img_${at}.jpg to a thumbnail`);
  expect(viewAbout(text, name).match(/img_\d+/g)).toEqual(["img_44"]);
});

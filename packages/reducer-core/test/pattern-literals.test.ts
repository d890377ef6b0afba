import { expect, test } from "vitest";
import { needlesOf, openingsOf } from "../scripts/pattern-literals.js";

test.each([
  ["Compiling \\S+", ["Compiling "]],
  ["g?make: ", ["gmake: ", "make: "]],
  ["(?:Get|Hit)ting \\d", ["Getting ", "Hitting "]],
  ["[✓✔] x|PASS", ["✓ x", "✔ x", "PASS"]],
  ["=+ test", ["="]],
  ["\\S+ passed", []],
  ["a*", []],
  ["(?i)done", []],
])("openings of %s", (pattern, openings) => {
  expect(openingsOf(pattern)).toEqual(openings);
});

test.each([
  ["\\S+ \\.\\.\\. ok$", [" ... ok"]],
  ["\\d+ (?:passing|failing)", ["passing", "failing"]],
  ["\\w+ abc?", [" ab"]],
  ["\\w+", [""]],
])("needles of %s", (pattern, needles) => {
  expect(needlesOf(pattern)).toEqual(needles);
});

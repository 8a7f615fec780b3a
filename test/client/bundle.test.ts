import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";

test("the built client loads with no other module and none of Node's globals", () => {
  const { code } = transformSync(readFileSync("dist/client.js", "utf8"), { format: "iife", globalName: "client" });
  expect(runInNewContext(`${code}; typeof client.createClient`)).toBe("function");
});

import { fileURLToPath } from "node:url";
import { writeClassifiers } from "../learning/classifier-file.ts";
import { learn, type Teacher, tryOut } from "../learning/learn.ts";

/** Writes what is learned to `target`. With none, it prints how well that would do on lines held back. */
export function teachFrom(files: string[], teacher: Teacher, target?: URL): void {
  if (target) {
    writeClassifiers(target, learn(files, teacher));
    console.log(`Wrote ${fileURLToPath(target)}`);
    return;
  }
  for (const { name, examples, right } of tryOut(files, teacher))
    console.log(`${name}: ${right} of ${examples} right (${((100 * right) / examples).toFixed(1)}%)`);
}

import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { type Classifier, classify, likeliest } from "./classifier.ts";
import { type Example, train } from "./train.ts";

/** The examples that one line of a file gives each classifier. */
export type Teacher = (line: string, file: string) => Record<string, Example[]>;

export interface Trial {
  name: string;
  examples: number;
  right: number;
}

const HELD_BACK = 10;

export function learn(files: string[], teacher: Teacher): Record<string, Classifier> {
  const lessons = readLessons(files, teacher);
  return Object.fromEntries(namesIn(lessons).map((name) => [name, train(lessons.flatMap((each) => each[name]!))]));
}

/** Learns from nine lines in ten, and is tested on the rest. */
export function tryOut(files: string[], teacher: Teacher): Trial[] {
  const lessons = readLessons(files, teacher);
  return namesIn(lessons).map((name) => {
    const part = (isHeld: boolean): Example[] =>
      lessons.flatMap((each, index) => ((index % HELD_BACK === 0) === isHeld ? each[name]! : []));
    const [classifier, held] = [train(part(false)), part(true)];
    const right = held.filter(({ features, label }) => likeliest(classify(classifier, features)) === label);
    return { name, examples: held.length, right: right.length };
  });
}

function readLessons(files: string[], teacher: Teacher): ReturnType<Teacher>[] {
  const lessons = files.flatMap((file) =>
    readText(file)
      .split(/\r?\n/)
      .flatMap((line, index) => {
        try {
          return line.trim() === "" || line.startsWith("# ") ? [] : [teacher(line, file)];
        } catch (error) {
          throw new Error(`${file}:${index + 1}: ${(error as Error).message}`, { cause: error });
        }
      }),
  );
  if (lessons.length === 0) throw new Error(`There are no examples in ${files.join(", ")}`);
  if (namesIn(lessons).some((name) => lessons.every((each) => each[name]!.length === 0)))
    throw new Error(`${files.join(", ")} marks nothing that the tool knows`);
  return lessons;
}

function namesIn(lessons: ReturnType<Teacher>[]): string[] {
  return Object.keys(lessons[0]!);
}

function readText(file: string): string {
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  return new TextDecoder().decode(bytes).normalize("NFC");
}

export { checkOutputPath, explainFileError } from "./files.ts";
export { note, print, printEach, printJson } from "./output.ts";
export { createProgram, EXIT_BAD_INPUT, EXIT_NO, runProgram, withExamples } from "./program.ts";
export { Progress } from "./progress.ts";

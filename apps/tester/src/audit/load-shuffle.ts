import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { describeThrown, type ShuffleFunction } from "@fairdraw/core/audit";
import { InputError } from "@fairdraw/core/base";
import { listInWords, printable, quote } from "@fairdraw/core/words";

const MOST_EXPORTS_NAMED = 8;

function locate(file: string): string {
  try {
    return createRequire(import.meta.url).resolve(resolve(file));
  } catch {
    throw new InputError(
      `Cannot read ${printable(file)}: there is no such module. Give the path of a JavaScript file.`,
    );
  }
}

async function load(file: string): Promise<Record<string, unknown>> {
  const url = pathToFileURL(locate(file)).href;
  try {
    return await import(url);
  } catch (thrown) {
    const cure = /\.[cm]?tsx?$/.test(file) ? "Build it into JavaScript first" : "Check that it runs with node";
    throw new InputError(`Cannot load ${printable(file)}: ${describeThrown(thrown)}. ${cure}.`);
  }
}

/**
 * A function of an ES or CommonJS module.
 * @throws {@link InputError} if the module does not load, or has no such function.
 */
export async function loadShuffle(file: string, name: string = "default"): Promise<ShuffleFunction> {
  const namespace = await load(file);
  // What CommonJS exports arrives as the default export.
  const owners: Record<string, unknown>[] = [Object(namespace.default), namespace];
  for (const owner of name === "default" ? owners : owners.toReversed()) {
    const value = Object.hasOwn(owner, name) ? owner[name] : undefined;
    if (typeof value === "function") return value.bind(owner);
  }
  const functions = new Set(
    owners.flatMap((owner) => Object.keys(owner).filter((key) => typeof owner[key] === "function")),
  );
  const names = [...functions].slice(0, MOST_EXPORTS_NAMED).map(quote);
  const lack = name === "default" ? "has no function as its default export" : `exports no function ${quote(name)}`;
  const cure =
    names.length > 0 ? `Choose one with --export, such as ${listInWords(names, "or")}` : "Export the shuffle";
  throw new InputError(`${printable(file)} ${lack}. ${cure}.`);
}

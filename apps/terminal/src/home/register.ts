import { print, withExamples } from "@fairdraw/cli";
import { type Command, Option } from "commander";
import { type CommonFlags, fullName, JSON_FLAG, SEED_FLAG, withSubcommands } from "../shell/flags.ts";
import { openMenu, setMenu, wantsScreen } from "../shell/open-screen.ts";

function listCommands(program: Command): void {
  const commands = withSubcommands(program).slice(1);
  const width = Math.max(...commands.map((command) => fullName(command).length));
  const describe = (command: Command): string =>
    `  ${fullName(command).padEnd(width)}  ${command.summary() || command.description()}`;
  print(
    program.description(),
    ...program.commands.flatMap((family, place, all) => [
      ...(family.helpGroup() === all[place - 1]?.helpGroup() ? [] : ["", family.helpGroup()]),
      ...withSubcommands(family).map(describe),
    ]),
    "",
    "Add --help to a command for its flags. In a terminal, fairdraw opens a menu.",
  );
}

/** Sets up `fairdraw` by itself: the menu, or in plain mode the list of commands. */
export function registerHome(program: Command): void {
  setMenu(async () => (await import("./home-screen.tsx")).HomeScreen);
  withExamples(program, "fairdraw", "fairdraw poker deal --hands 4 --seed friday")
    .description("Fairdraw: bingo, raffles, cards and coins, with draws that anyone can check.")
    .helpCommand(true)
    .option(...SEED_FLAG)
    .addOption(new Option(...JSON_FLAG).hideHelp())
    .action(async (flags: CommonFlags) => {
      if (flags.json) program.error("error: --json needs a command, as in fairdraw poker deal --hands 2 --json.");
      const seed = flags.seed === undefined ? undefined : (await import("../shell/seed.ts")).chooseSeed(flags);
      if (wantsScreen(flags)) await openMenu(seed);
      else listCommands(program);
    });
}

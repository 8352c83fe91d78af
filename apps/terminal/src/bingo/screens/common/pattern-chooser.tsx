import { attempt } from "@fairdraw/core/base";
import { findPatterns, type Pattern, patternIn, patternsIn } from "@fairdraw/core/bingo/cards";
import { countOf, printable, say } from "@fairdraw/core/words";
import { Box, Text } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { Menu } from "../../../components/menu.tsx";
import { Notice, useMessages } from "../../../components/notice.tsx";
import { TextField } from "../../../components/text-field.tsx";
import { useKeys } from "../../../keyboard/use-keys.tsx";
import { gridExample } from "../../text/pictures.ts";
import { PatternPicture } from "./pictures.tsx";
import { useCaller } from "./use-caller.ts";

const TITLE_WIDTH = 30;

interface ChooserProps {
  /** The name of the pattern to start from. */
  initial?: string;
  onChoose: (pattern: Pattern) => void;
}

/** A pattern's picture, with its title and how many ways it wins. */
export function PatternPreview({ pattern }: { pattern: Pattern }): ReactElement {
  return (
    <Box columnGap={3}>
      <PatternPicture pattern={pattern} />
      <Box flexDirection="column">
        <Text wrap="truncate">{printable(pattern.title)}</Text>
        <Text dimColor>{`${countOf(pattern.shapes.length, "way")} to win`}</Text>
      </Box>
    </Box>
  );
}

interface ListProps extends ChooserProps {
  patterns: readonly Pattern[];
  height: number;
  /** Given under a field, whose digits the list must leave alone. */
  onCancel?: () => void;
}

function PatternList({ patterns, initial, height, onChoose, onCancel }: ListProps): ReactElement {
  const [place, setPlace] = useState(
    Math.max(
      0,
      patterns.findIndex(({ name }) => name === initial),
    ),
  );
  return (
    <Box columnGap={2}>
      <Box width={TITLE_WIDTH} flexShrink={0}>
        <Menu
          items={patterns.map(({ title }) => ({ title: printable(title) }))}
          initial={place}
          height={height}
          numbered={!onCancel}
          onMark={setPlace}
          onChoose={(_, index) => onChoose(patterns[index])}
          onCancel={onCancel}
        />
      </Box>
      {patterns.length > 0 && <PatternPreview pattern={patterns[place]} />}
    </Box>
  );
}

function PatternSearch({ initial = "", onChoose, onCancel }: ChooserProps & { onCancel: () => void }): ReactElement {
  const { variant } = useCaller();
  const [text, setText] = useState(initial);
  const { message, tell, tryTo } = useMessages();
  const [typed, found] = [attempt(() => patternIn(variant, text)), findPatterns(variant, text)];
  const isGrid = typed.ok && !Object.hasOwn(variant.patterns, typed.value.name);
  const patterns = isGrid ? [typed.value] : found.patterns;
  const explain = (): void => tryTo(() => patternIn(variant, text));
  useKeys([{ keys: ["enter"], label: "choose", when: patterns.length === 0, run: explain }], { level: "prompt" });

  const { rows, example } = gridExample(variant);
  const gridHelp = `Or type a grid: ${rows} of X and dots, with a title if you like, and turn, mirror or move if it may, as in ${example}`;
  const meant = patterns.map(({ title }) => title);
  const guess = found.isGuess && !isGrid && meant.length > 0 && say({ code: "no-pattern-found", typed: text, meant });
  const change = (changed: string): void => {
    tell();
    setText(changed);
  };
  return (
    <>
      <Box columnGap={1}>
        <Text bold>Pattern</Text>
        <TextField value={text} width={62} selected={initial !== ""} onChange={change} />
      </Box>
      <Box flexDirection="column" height={3}>
        {message || guess ? (
          <Notice message={message ?? { text: `${guess}` }} lines={3} />
        ) : (
          <Text dimColor>{variant.ownPatterns && gridHelp}</Text>
        )}
      </Box>
      <PatternList key={text} patterns={patterns} height={12} onChoose={onChoose} onCancel={onCancel} />
    </>
  );
}

/** The well-known patterns, to scroll through or to search by name. The same field takes a grid of the host's own. */
export function PatternChooser({ initial, onChoose }: ChooserProps): ReactElement {
  const { variant } = useCaller();
  const patterns = useMemo(() => patternsIn(variant), [variant]);
  const own = patterns.some(({ name }) => name === initial) ? undefined : initial;
  const [isTyping, setTyping] = useState(own !== undefined);
  const label = variant.ownPatterns ? "search, or type a grid" : "search";
  useKeys([{ keys: ["t", "/"], label, run: () => setTyping(true) }]);
  return isTyping ? (
    <PatternSearch initial={own} onChoose={onChoose} onCancel={() => setTyping(false)} />
  ) : (
    <PatternList patterns={patterns} initial={initial} height={16} onChoose={onChoose} />
  );
}

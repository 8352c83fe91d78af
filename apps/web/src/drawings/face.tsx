import { isEmoji, type SquareFace } from "@fairdraw/core/bingo/variants";
import { type ReactElement, useMemo } from "react";
import { classes, variables } from "@/browser/styling.ts";
import "./emoji-font.css";
import styles from "./face.module.css";
import { fittingSize } from "./fitting-size.ts";

/** A text that wraps and shrinks from `--largest-text` until it fits its parent, whose size must not depend on it. */
export function FittedText({ text }: { text: string }): ReactElement {
  const { whole, broken } = useMemo(() => fittingSize(text), [text]);
  return (
    <span className={styles.box}>
      <span
        className={classes(styles.text, isEmoji(text) && styles.emoji)}
        style={variables({ "--whole": whole, "--broken": broken })}
        dir="auto"
      >
        {text}
      </span>
    </span>
  );
}

/** A list's text, or its picture over its caption. It fills its parent. */
export function Face({ face: { text, picture, hidesText } }: { face: SquareFace }): ReactElement {
  if (!picture) return <FittedText text={text} />;
  return (
    <span className={styles.pictured}>
      <img src={picture} alt={hidesText ? text : ""} draggable={false} />
      {!hidesText && <FittedText text={text} />}
    </span>
  );
}

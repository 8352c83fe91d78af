import type { ComponentProps, MouseEvent, ReactElement } from "react";
import { sitePath } from "@/browser/site-path.ts";
import { classes } from "@/browser/styling.ts";
import styles from "./button.module.css";

interface Look {
  /** A screen has one `primary` button: the obvious next action. */
  tone?: "primary" | "plain" | "quiet" | "danger";
  large?: boolean;
  className?: string;
}

function classFor({ tone = "plain", large, className }: Look): string {
  return classes("screen-only", styles.button, styles[tone], large && styles.large, className);
}

interface ButtonProps extends Look, ComponentProps<"button"> {
  /** Every tap counts, however quick, as on a button that turns a page. */
  repeats?: boolean;
}

/**
 * A button. It ignores the second half of a double tap, wherever the first half fell, so that nothing is paid or dealt
 * twice, or pressed as it comes under the finger. A disabled one keeps the focus, so that a keyboard user does not lose
 * their place.
 */
export function Button({ tone, large, className, disabled, repeats, onClick, ...rest }: ButtonProps): ReactElement {
  function press(event: MouseEvent<HTMLButtonElement>): void {
    if (disabled || (event.detail > 1 && !repeats)) event.preventDefault();
    else onClick?.(event);
  }

  return (
    <button
      type="button"
      className={classFor({ tone, large, className })}
      aria-disabled={disabled || undefined}
      onClick={press}
      {...rest}
    />
  );
}

/** A link to a page of the site, such as `/bingo/`, that looks like a button. */
export function ButtonLink(props: Look & ComponentProps<"a"> & { path: string }): ReactElement {
  const { tone, large, className, path, ...rest } = props;
  return <a className={classFor({ tone, large, className })} href={sitePath(path)} {...rest} />;
}

/** A thing to pick, such as a pattern or a list, with its name and a note inside. */
export function PickButton({ className, ...rest }: ComponentProps<"button">): ReactElement {
  return <button type="button" className={classes(styles.pick, className)} {...rest} />;
}

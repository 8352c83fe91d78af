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
  return classes(styles.button, styles[tone], large && styles.large, className);
}

function ignore(event: MouseEvent): void {
  event.preventDefault();
}

/** A button. A disabled one keeps the focus, so that a keyboard user does not lose their place. */
export function Button(props: Look & ComponentProps<"button">): ReactElement {
  const { tone, large, className, disabled, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={classFor({ tone, large, className })}
      aria-disabled={disabled || undefined}
      onClick={disabled ? ignore : onClick}
      {...rest}
    />
  );
}

/** A link to a page of the site, such as `/bingo/`, that looks like a button. */
export function ButtonLink(props: Look & ComponentProps<"a"> & { path: string }): ReactElement {
  const { tone, large, className, path, ...rest } = props;
  return <a className={classFor({ tone, large, className })} href={sitePath(path)} {...rest} />;
}

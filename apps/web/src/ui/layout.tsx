import { type ComponentProps, type ReactElement, useId } from "react";
import { classes, variables } from "@/browser/styling.ts";
import styles from "./layout.module.css";

type BoxProps = ComponentProps<"div">;

/** Things one under another. */
export function Stack({ centred, className, ...rest }: BoxProps & { centred?: boolean }): ReactElement {
  return <div className={classes(styles.stack, centred && styles.centred, className)} {...rest} />;
}

/** Things side by side, which wrap when they must. */
export function Row({ centred, className, ...rest }: BoxProps & { centred?: boolean }): ReactElement {
  return <div className={classes(styles.row, centred && styles.centred, className)} {...rest} />;
}

/** As many equal columns as fit, each at least this wide, such as `20rem`. */
export function Columns({ least, className, ...rest }: BoxProps & { least: string }): ReactElement {
  return <div className={classes(styles.columns, className)} style={variables({ "--least": least })} {...rest} />;
}

/** Short fields, two to a line however narrow the screen is. */
export function Pairs(props: BoxProps): ReactElement {
  return <div className={styles.pairs} {...props} />;
}

/** Where an answer arrives. It is on the page while empty, so that a screen reader hears that, but takes no room. */
export function Status(props: BoxProps): ReactElement {
  return <Stack role="status" className={styles.status} {...props} />;
}

/** Two children: a wide one and then a narrow one beside it, or under it on a small screen. */
export function WithSidebar({ className, ...rest }: BoxProps): ReactElement {
  return <div className={classes(styles.withSidebar, className)} {...rest} />;
}

/** The green table on which a game is played. */
export function Felt({ className, ...rest }: ComponentProps<typeof Stack>): ReactElement {
  return <Stack className={classes("on-felt", styles.felt, className)} {...rest} />;
}

/** A titled sheet for settings, scores or results. */
export function Panel({ title, className, children, ...rest }: BoxProps & { title: string }): ReactElement {
  const id = useId();
  return (
    <section className={classes(styles.stack, styles.panel, className)} aria-labelledby={id} {...rest}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** A quiet line of explanation. */
export function Hint({ className, ...rest }: ComponentProps<"p">): ReactElement {
  return <p className={classes(styles.hint, className)} {...rest} />;
}

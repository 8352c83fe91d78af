import type { Metadata } from "next";
import type { ReactElement } from "react";
import { variables } from "@/browser/styling.ts";
import { PlayingCard } from "@/drawings/playing-card.tsx";
import { PageFrame } from "@/frame/page-frame.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Felt, Row } from "@/ui/layout.tsx";

/** Names the browser's tab. */
export const metadata: Metadata = { title: "Page not found" };

/** What an unknown address shows. */
export default function NotFoundPage(): ReactElement {
  return (
    <PageFrame>
      <Felt centred style={variables({ "--card-width": "5rem" })}>
        <Row aria-hidden="true">
          <PlayingCard card={null} />
          <PlayingCard card={null} />
          <PlayingCard card={null} />
        </Row>
        <h1>That page is not in the deck</h1>
        <p>The address may be mistyped, or cut short.</p>
        <ButtonLink path="/" tone="primary">
          Go to the home page
        </ButtonLink>
      </Felt>
    </PageFrame>
  );
}

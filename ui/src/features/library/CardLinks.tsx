import { ChevronDown } from "lucide-react";
import { useEffect, useRef } from "react";
import { Button } from "../../components/Button";
import { ActionMenu } from "../../components/Choices";
import { t } from "../../i18n/messages";
import type { Card } from "../../ipc/generated/Card";
import { navigate, useHistory } from "../../navigation/history";
import { RouteLink } from "../../navigation/RouteLink";
import { skillRoute } from "../../navigation/routes";

const MOST_NESTED_LISTED = 20;

const presentMemory = () => useHistory.getState().present.memory;

/** The card's name. After Back, the focus returns to the card that was opened. */
export function CardLink({ card }: { card: Card }) {
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (presentMemory().openedCard !== card.id) return;
    presentMemory().openedCard = null;
    link.current?.focus({ preventScroll: true });
  }, [card.id]);
  return (
    <RouteLink
      ref={link}
      className="name-link"
      to={skillRoute(card.id)}
      onPress={() => rememberOpening(card)}
    >
      {card.name}
    </RouteLink>
  );
}

export function NextStepLink({ card }: { card: Card }) {
  return (
    <RouteLink to={skillRoute(card.id, card.next.target)} onPress={() => rememberOpening(card)}>
      {card.next.action}
    </RouteLink>
  );
}

export function NestedMenu({ card }: { card: Card }) {
  const count = card.nested.length;
  if (count === 0) return null;
  const links = card.nested
    .slice(0, MOST_NESTED_LISTED)
    .map(({ id, name }) => ({ id, label: name }));
  if (count > links.length) links.push({ id: card.id, label: t("nested-all", { count }) });
  return (
    <ActionMenu
      actions={links.map((link) => ({ ...link, run: () => navigate(skillRoute(link.id)) }))}
    >
      <Button variant="quiet">
        {t("mark-nested", { count })}
        <ChevronDown />
      </Button>
    </ActionMenu>
  );
}

function rememberOpening(card: Card) {
  presentMemory().openedCard = card.id;
}

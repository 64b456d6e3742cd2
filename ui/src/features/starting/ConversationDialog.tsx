import { useQuery } from "@tanstack/react-query";
import { MessagesSquare } from "lucide-react";
import { useState } from "react";
import { ListBox, ListBoxItem } from "react-aria-components";
import { FormDialog } from "../../components/FormDialog";
import { Empty, Loaded } from "../../components/States";
import { formatWrittenTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { PastConversation } from "../../ipc/generated/PastConversation";
import { useSaving } from "../history/useSaving";
import { VisibleText } from "../viewer/invisible";
import "./ConversationDialog.css";

export function ConversationDialog({ skill, onClose }: { skill: string; onClose: () => void }) {
  // Nothing of a conversation is kept once the dialog closes.
  const listing = useQuery({ ...read("conversations", { id: skill }), gcTime: 0 });
  const [picked, pick] = useState<string>();
  const conversation = picked ?? listing.data?.conversations[0]?.id;
  const add = useSaving("add_from_conversation", onClose);
  return (
    <FormDialog
      isWide
      title={t("conversation-title")}
      action={conversation ? t("conversation-action") : null}
      command={add}
      onSubmit={() => conversation && add.run({ id: skill, conversation })}
      onClose={onClose}
    >
      <Loaded query={listing}>
        {({ enabled, conversations }) =>
          conversation ? (
            <>
              <p className="soft">{t("conversation-text")}</p>
              <div className="conversations panel">
                <List conversations={conversations} picked={conversation} onPick={pick} />
                <Turn key={conversation} skill={skill} conversation={conversation} />
              </div>
            </>
          ) : (
            <Empty
              icon={MessagesSquare}
              title={enabled ? t("conversation-none") : t("conversation-off")}
              text={enabled ? t("conversation-none-text") : t("conversation-off-text")}
            />
          )
        }
      </Loaded>
    </FormDialog>
  );
}

interface ListProps {
  conversations: PastConversation[];
  picked: string;
  onPick: (id: string) => void;
}

function List({ conversations, picked, onPick }: ListProps) {
  return (
    <ListBox
      className="conversation-list"
      aria-label={t("conversation-list")}
      selectionMode="single"
      selectionBehavior="replace"
      disallowEmptySelection
      escapeKeyBehavior="none"
      selectedKeys={[picked]}
      onSelectionChange={(keys) => onPick(String([...keys][0]))}
    >
      {conversations.map(({ id, opening, agent_name, at }) => (
        <ListBoxItem key={id} id={id} textValue={opening}>
          <p className="truncate">
            <VisibleText text={opening} />
          </p>
          <p className="soft small">
            {at === null ? t("date-unknown") : formatWrittenTime(at)} · {agent_name}
          </p>
        </ListBoxItem>
      ))}
    </ListBox>
  );
}

function Turn({ skill, conversation }: { skill: string; conversation: string }) {
  const turn = useQuery({ ...read("conversation", { id: skill, conversation }), gcTime: 0 });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className="conversation-turn" tabIndex={0}>
      <Loaded query={turn}>
        {({ request, answer }) => (
          <>
            <h3>{t("conversation-request")}</h3>
            <p>
              <VisibleText text={request} />
            </p>
            <h3>{t("conversation-answer")}</h3>
            <p>
              <VisibleText text={answer || t("conversation-no-answer")} />
            </p>
          </>
        )}
      </Loaded>
    </div>
  );
}

import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Dialog, Heading } from "react-aria-components";
import { Button, IconButton } from "../../components/Button";
import { Modal } from "../../components/Modal";
import { Loaded, Loading } from "../../components/States";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { Review } from "../../ipc/generated/Review";
import type { SkillLink } from "../../ipc/generated/SkillLink";
import { LogMissDialog } from "../misses/LogMissDialog";
import { sourceOf } from "../viewer/modes";
import { hasTooManyLines, MOST_LINES } from "../viewer/rows";
import { ApprovalForm, type Identity } from "./ApprovalForm";
import { ReviewFiles } from "./ReviewFiles";
import "./ApprovalDialog.css";

interface Props {
  skill: SkillLink;
  /** The ids of the goldens to go through. */
  queue: string[];
  onClose: () => void;
}

export function ApprovalDialog({ skill, queue, onClose }: Props) {
  const [position, setPosition] = useState(0);
  // Kept from one golden to the next, and gone when the dialog closes.
  const [identity, setIdentity] = useState<Identity>({ name: null, passphrase: "" });
  const golden = queue[position] ?? "";
  const next = () => (position + 1 < queue.length ? setPosition(position + 1) : onClose());
  return (
    <Modal className="approval" isOpen onOpenChange={onClose}>
      <Dialog>
        <div>
          <div className="approval-header">
            <Title key={golden} />
            <span className="soft truncate">
              {t("approval-position", {
                skill: skill.name,
                golden,
                position: position + 1,
                total: queue.length,
              })}
            </span>
            <IconButton icon={X} label={t("close")} onPress={onClose} />
          </div>
          <p className="soft">{t("approval-lead")}</p>
        </div>
        <Step
          key={golden}
          skill={skill.id}
          golden={golden}
          identity={identity}
          onIdentityChange={setIdentity}
          onNext={next}
        />
      </Dialog>
    </Modal>
  );
}

/** Takes the focus at each golden, so that a held Enter cannot approve one unseen. */
function Title() {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <Heading ref={heading} slot="title" tabIndex={-1}>
      {t("approval-title")}
    </Heading>
  );
}

interface StepProps {
  skill: string;
  golden: string;
  identity: Identity;
  onIdentityChange: (identity: Identity) => void;
  onNext: () => void;
}

function Step({ golden, ...form }: StepProps) {
  // Never cached: each showing is one reading, and only "Look again" makes another.
  const query = useQuery({
    ...read("review", { skill: form.skill, golden }),
    gcTime: 0,
    select: refuseUnlessShownWhole,
  });
  const [isLogging, setLogging] = useState(false);
  if (query.isFetching) return <Loading />;
  return (
    <>
      <Loaded query={query}>
        {(review) => (
          <>
            <ReviewFiles review={review} />
            <ApprovalForm
              key={query.dataUpdatedAt}
              {...form}
              review={review}
              onLookAgain={() => query.refetch()}
              onWrong={() => setLogging(true)}
            />
          </>
        )}
      </Loaded>
      {isLogging && (
        <LogMissDialog
          skill={form.skill}
          golden={golden}
          onLogged={form.onNext}
          onClose={() => setLogging(false)}
        />
      )}
      {query.isError && (
        <div className="approval-actions">
          <Button onPress={form.onNext}>{t("skip")}</Button>
        </div>
      )}
    </>
  );
}

function refuseUnlessShownWhole(review: Review): Review {
  const cut = review.files.find(({ content }) => hasTooManyLines(sourceOf(content) ?? ""));
  if (!cut || review.refusal !== null) return review;
  return { ...review, refusal: t("approval-too-long", { path: cut.path, limit: MOST_LINES }) };
}

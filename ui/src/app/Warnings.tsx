import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import { Banner } from "../components/Banner";
import { IconButton } from "../components/Button";
import { Scroller } from "../components/Scroller";
import { t } from "../i18n/messages";
import { read } from "../ipc/cache";

/** What the app has to say about itself. A new warning shows even after others were dismissed. */
export function Warnings() {
  const warnings = useQuery(read("overview")).data?.warnings ?? [];
  const [dismissed, setDismissed] = useState<string[]>([]);
  const shown = [...new Set(warnings)].filter((warning) => !dismissed.includes(warning));
  if (shown.length === 0) return null;

  const dismiss = () => setDismissed([...dismissed, ...shown]);
  return (
    <div className="warnings">
      <Banner role="alert" action={<IconButton icon={X} label={t("dismiss")} onPress={dismiss} />}>
        <Scroller className="warnings-list">
          <ul>
            {shown.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </Scroller>
      </Banner>
    </div>
  );
}

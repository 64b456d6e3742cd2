import { ArrowLeft } from "lucide-react";
import type { ComponentProps } from "react";
import { t } from "../i18n/messages";
import { goBack, useHistory } from "../navigation/history";
import { IconButton } from "./Button";
import { Loaded } from "./States";
import "./DetailPage.css";

/** The screen of one skill or project, which is reached from a list and has a way back. */
export function DetailPage<T>(props: ComponentProps<typeof Loaded<T>>) {
  const hasPast = useHistory((history) => history.past.length > 0);
  return (
    <div className="detail">
      <div className="detail-back">
        <IconButton icon={ArrowLeft} label={t("back")} isDisabled={!hasPast} onPress={goBack} />
      </div>
      <Loaded {...props} />
    </div>
  );
}

import { useQuery } from "@tanstack/react-query";
import { Segments } from "../../components/Choices";
import { LANGUAGES, t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import type { Language } from "../../ipc/generated/Language";

interface Props {
  /** `null` for the system's. */
  value: Language | null;
  onChange: (language: Language | null) => void;
}

export function LanguageRow({ value, onChange }: Props) {
  const isFixed = useQuery(read("settings")).data?.language_is_fixed;
  const languages = Object.keys(LANGUAGES) as Language[];
  return (
    <div className="row">
      <div className="grow">
        <strong>{t("language")}</strong>
        <p className="soft">{isFixed ? t("language-fixed") : t("language-text")}</p>
      </div>
      <Segments<Language | "system">
        label={t("language")}
        options={[
          { value: "system", label: t("language-system") },
          ...languages.map((tag) => ({ value: tag, label: LANGUAGES[tag].name })),
        ]}
        value={value ?? "system"}
        onChange={(chosen) => onChange(chosen === "system" ? null : chosen)}
      />
    </div>
  );
}

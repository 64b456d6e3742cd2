import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Dropdown } from "../../components/Choices";
import { t } from "../../i18n/messages";
import { read } from "../../ipc/cache";
import { Path } from "../marks/Path";

/** The folder that a new skill goes into: the first on offer, until another is chosen. */
export function useHome() {
  const homes = useQuery(read("skill_homes")).data ?? [];
  const [chosen, choose] = useState<string>();
  return { homes, path: chosen ?? homes[0]?.path ?? "", choose };
}

export function HomePicker({ home }: { home: ReturnType<typeof useHome> }) {
  const options = home.homes.map(({ path, label }) => ({ value: path, label }));
  return (
    <div className="field">
      <strong>{t("home-label")}</strong>
      <div className="inline">
        <Dropdown
          variant="plain"
          label={t("home-label")}
          options={options}
          value={home.path}
          onChange={home.choose}
        />
        <Path>{home.path}</Path>
      </div>
    </div>
  );
}

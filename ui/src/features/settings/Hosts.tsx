import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Form } from "react-aria-components";
import { Button } from "../../components/Button";
import { Field } from "../../components/Fields";
import { Section } from "../../components/Page";
import { Tag } from "../../components/Pill";
import { Loaded } from "../../components/States";
import { useAction } from "../../components/useAction";
import { joinSentences } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { read, useCommand } from "../../ipc/cache";
import type { DetectedHost } from "../../ipc/generated/DetectedHost";
import { Path } from "../marks/Path";

/** The programs that evals run on. */
export function Hosts() {
  const query = useQuery(read("hosts"));
  const lookAgain = (
    <Button variant="link" isPending={query.isFetching} onPress={() => query.refetch()}>
      {t("hosts-look-again")}
    </Button>
  );
  return (
    <Section title={t("hosts")} aside={lookAgain}>
      <Loaded query={query}>
        {({ hosts, api_endpoint }) => (
          <>
            {hosts
              .filter(({ host }) => host !== "api")
              .map((found) => (
                <Host key={found.host} found={found} />
              ))}
            <Endpoint key={api_endpoint} saved={api_endpoint ?? ""} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Host({ found }: { found: DetectedHost }) {
  const { host, label, program, version, is_override, problem, abilities } = found;
  const pick = useAction("pick_host_program");
  const forget = useAction("forget_host_program");
  const isAbsent = program === null && !is_override;
  return (
    <div className="row">
      <div className="grow">
        <div className="inline">
          <strong>{label}</strong>
          <span className="soft">{isAbsent ? t("host-not-found") : version}</span>
          {!abilities.is_tested && <Tag>{t("host-untested-tag")}</Tag>}
        </div>
        {program !== null && <Path>{program}</Path>}
        {problem && !isAbsent && (
          <p className="soft">
            {problem.message} {problem.advice}
          </p>
        )}
      </div>
      {is_override && (
        <Button
          variant="quiet"
          aria-label={t("host-forget-named", { label })}
          onPress={() => forget.run({ host })}
        >
          {t("host-forget")}
        </Button>
      )}
      <Button
        variant="quiet"
        aria-label={t("host-pick-named", { label })}
        isPending={pick.isPending}
        onPress={() => pick.run({ host })}
      >
        {t("host-pick")}
      </Button>
    </div>
  );
}

function Endpoint({ saved }: { saved: string }) {
  const [text, setText] = useState(saved);
  const save = useCommand("set_api_endpoint");
  const url = text.trim();
  return (
    <Form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        save.run({ url: url || null });
      }}
    >
      <div className="grow">
        <Field
          label={t("api-endpoint")}
          placeholder={t("api-endpoint-example")}
          hint={t("api-endpoint-text")}
          error={save.error && joinSentences([save.error.message, save.error.hint])}
          value={text}
          onChange={setText}
        />
      </div>
      <Button type="submit" isDisabled={url === saved} isPending={save.isPending}>
        {t("api-endpoint-save")}
      </Button>
    </Form>
  );
}

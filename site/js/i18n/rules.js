// House rules in the reader's words.
import { t } from "./i18n.js";

/**
 * What one option does at this table.
 * @param {string} option
 * @param {Record<string, string>} options
 */
export function ruleHelp(option, options) {
  const help = t(`rule.${option}=${options[option]}.help`);
  const tenCostsMore = option === "scoring" && options.scoring !== "wins" && options.ten === "yes";
  return tenCostsMore ? `${help} ${t("rule.ten-costs-more")}` : help;
}

/**
 * The preset and each change to it.
 * @param {string} text as Python writes it, such as `cacheta,lives=7`
 */
export function rulesSummary(text) {
  const [preset, ...settings] = text.split(",");
  const changes = settings.map((setting) => {
    const [option, value] = setting.split("=");
    if (option === "lives") return t("seat.lives", { count: Number(value) });
    return `${t(`rule.${option}`)}: ${t(`rule.${setting}`).toLowerCase()}`;
  });
  return [t(`preset.${preset}`), ...changes].join(" · ");
}

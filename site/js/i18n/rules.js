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

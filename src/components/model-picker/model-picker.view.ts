import { catalogOf, chooseModel, modelInForce } from '../../controllers/choices.js';
import { composerStrings } from '../../i18n/en/composer.js';
import { formatTokens } from '../../i18n/format.js';
import type { Catalog } from '../../model/workspace.js';
import { ChooseEvent } from './choose-event.js';
import type { AgentModelPicker } from './model-picker.js';
import { PickerView, type Picker } from './picker-view.js';

export default class ModelPickerView extends PickerView<AgentModelPicker> {
  get #catalog(): Catalog {
    const catalog = catalogOf(this.host.agent);
    return { ...catalog, models: this.host.models ?? catalog.models };
  }

  protected describe(): Picker {
    const { host } = this;
    const strings = host.localize(composerStrings);
    const catalog = this.#catalog;
    const { models = [] } = catalog;
    const providers = [...new Set(models.map(({ provider }) => provider))];
    const options = providers
      .flatMap((name) => models.filter(({ provider }) => provider === name))
      .map(({ id, label = id, provider, contextWindow }) => ({
        id,
        label,
        group: providers.length > 1 ? provider : undefined,
        hint: contextWindow ? formatTokens(contextWindow, host.locale) : undefined,
      }));
    return {
      label: strings.modelPicker,
      options,
      value: host.value ?? modelInForce(host.sessionState, catalog),
      disabled: host.disabled,
      search: { label: strings.modelSearch, empty: strings.modelNoMatch },
    };
  }

  protected pick(model: string): void {
    const { host } = this;
    const session = host.sessionState;
    if (!host.dispatchEvent(new ChooseEvent({ model }))) return;
    if (session) chooseModel(session, this.#catalog, model);
    if (!session || host.value !== undefined) host.value = model;
  }
}

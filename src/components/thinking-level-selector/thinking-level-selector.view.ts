import { Brain } from 'lucide';
import { catalogOf, choose, inForce, levelsOf, modelInForce } from '../../controllers/choices.js';
import { composerStrings } from '../../i18n/en/composer.js';
import { isActive } from '../../model/records.js';
import { ChooseEvent } from '../model-picker/choose-event.js';
import { PickerView, type Picker } from '../model-picker/picker-view.js';
import type { AgentThinkingLevelSelector } from './thinking-level-selector.js';

const NAMES = new Map<string, keyof typeof composerStrings & `level${string}`>([
  ['off', 'levelOff'],
  ['none', 'levelOff'],
  ['minimal', 'levelMinimal'],
  ['low', 'levelLow'],
  ['medium', 'levelMedium'],
  ['high', 'levelHigh'],
  ['xhigh', 'levelExtraHigh'],
  ['max', 'levelMax'],
  ['adaptive', 'levelAdaptive'],
  ['default', 'levelDefault'],
]);

export default class ThinkingLevelSelectorView extends PickerView<AgentThinkingLevelSelector> {
  protected describe(): Picker {
    const { host } = this;
    const session = host.sessionState;
    const strings = host.localize(composerStrings);
    const catalog = catalogOf(host.agent);
    const { levels: offered, initial } = levelsOf(catalog, modelInForce(session, catalog));
    // A model that cannot think may list `off` alone, which is no choice.
    const levels = host.levels ?? (offered.length > 1 ? offered : []);
    return {
      label: strings.levelPicker,
      icon: Brain,
      options: levels.map((id) => ({ id, label: NAMES.has(id) ? strings[NAMES.get(id)!] : id })),
      value: host.value ?? inForce(session, 'thinkingLevel') ?? initial,
      disabled: host.disabled ?? isActive(session?.run.get()),
    };
  }

  protected pick(thinkingLevel: string): void {
    const { host } = this;
    const session = host.sessionState;
    if (!host.dispatchEvent(new ChooseEvent({ thinkingLevel }))) return;
    if (session) choose(session, { thinkingLevel });
    if (!session || host.value !== undefined) host.value = thinkingLevel;
  }
}

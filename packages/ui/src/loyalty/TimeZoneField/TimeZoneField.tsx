import { useMemo, type ReactNode } from 'react';
import { timeZoneFieldMessages } from '../../messages/en/time-zone-field';
import { useMessages, type Texts } from '../../messages/use-messages';
import { ComboBox, type ComboBoxProps } from '../../primitives/ComboBox/ComboBox';
import type { SelectOption } from '../../primitives/OptionList/option';

export type TimeZoneFieldProps = Omit<ComboBoxProps, 'options'>;

type ZoneTexts = Texts<typeof timeZoneFieldMessages>;

/** People know these by another name than their city's. */
const COMMON_NAMES: Partial<Record<string, keyof ZoneTexts>> = {
  'America/New_York': 'eastern',
  'America/Chicago': 'central',
  'America/Denver': 'mountain',
  'America/Phoenix': 'arizona',
  'America/Los_Angeles': 'pacific',
  'America/Anchorage': 'alaska',
  'Pacific/Honolulu': 'hawaii',
};

/** Browsers list no aliases, so the current zone is added in case it is one. */
function zoneOptions(current: string, texts: ZoneTexts): SelectOption[] {
  const zones = new Set([
    ...Object.keys(COMMON_NAMES),
    'UTC',
    current,
    ...Intl.supportedValuesOf('timeZone'),
  ]);
  zones.delete('');
  return [...zones].map((zone) => ({
    value: zone,
    label: zone.replaceAll('_', ' '),
    description: COMMON_NAMES[zone] && texts[COMMON_NAMES[zone]],
  }));
}

/** An IANA time zone, found by its city or its common name. */
export function TimeZoneField(props: TimeZoneFieldProps): ReactNode {
  const texts = useMessages(timeZoneFieldMessages);
  const options = useMemo(() => zoneOptions(props.value, texts), [props.value, texts]);
  return (
    <ComboBox
      placeholder={texts.placeholder}
      emptyText={texts.empty}
      {...props}
      options={options}
    />
  );
}

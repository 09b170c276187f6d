import { useMemo, type ReactNode } from 'react';
import { timeZoneFieldMessages } from '../../messages/en/time-zone-field';
import { useMessages } from '../../messages/use-messages';
import { ComboBox, type ComboBoxProps } from '../../primitives/ComboBox/ComboBox';
import type { SelectOption } from '../../primitives/OptionList/option';

export type TimeZoneFieldProps = Omit<ComboBoxProps, 'options'>;

/** People know these by another name than their city's. */
const COMMON_NAMES: Partial<Record<string, string>> = {
  'America/New_York': 'Eastern Time',
  'America/Chicago': 'Central Time',
  'America/Denver': 'Mountain Time',
  'America/Phoenix': 'Arizona',
  'America/Los_Angeles': 'Pacific Time',
  'America/Anchorage': 'Alaska',
  'Pacific/Honolulu': 'Hawaii',
};

/** Browsers list no aliases, so the current zone is added in case it is one. */
function zoneOptions(current: string): SelectOption[] {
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
    description: COMMON_NAMES[zone],
  }));
}

/** An IANA time zone, found by its city or its common name. */
export function TimeZoneField(props: TimeZoneFieldProps): ReactNode {
  const texts = useMessages(timeZoneFieldMessages);
  const options = useMemo(() => zoneOptions(props.value), [props.value]);
  return (
    <ComboBox
      placeholder={texts.placeholder}
      emptyText={texts.empty}
      {...props}
      options={options}
    />
  );
}

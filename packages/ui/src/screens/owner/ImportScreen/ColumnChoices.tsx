import {
  IMPORT_FIELDS,
  NO_COLUMN,
  type ImportField,
  type ImportOptions,
  type ImportPreview,
} from '@regulars/domain/imports';
import type { ReactNode } from 'react';
import { Banner } from '../../../primitives/Banner/Banner';
import { Card } from '../../../primitives/Card/Card';
import { Grid } from '../../../primitives/Grid/Grid';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Select } from '../../../primitives/Select/Select';
import { Stack } from '../../../primitives/Stack/Stack';
import { RateField } from './RateField';

interface ColumnChoicesProps {
  preview: ImportPreview;
  options: ImportOptions;
  onChange: (options: ImportOptions) => void;
}

const FIELD_LABELS: Record<ImportField, string> = {
  phone: 'Phone number',
  name: 'Full name',
  firstName: 'First name',
  lastName: 'Last name',
  points: 'Points balance',
  birthday: 'Birthday',
  lastVisit: 'Last visit',
};

const DATE_ORDERS = [
  { value: 'month-first', label: 'Month first', description: '03/04/1990 is March 4' },
  { value: 'day-first', label: 'Day first', description: '03/04/1990 is April 3' },
] as const;

const DECIMAL_MARKS = [
  { value: 'dot', label: 'A dot', description: 'Numbers look like 1,250.00' },
  { value: 'comma', label: 'A comma', description: 'Numbers look like 1.250,00' },
] as const;

const DETECT = 'detect';
const ENCODINGS = [
  { value: DETECT, label: 'Detect' },
  { value: 'utf-8', label: 'UTF-8' },
  { value: 'windows-1252', label: 'Windows', description: 'Western languages' },
  { value: 'macintosh', label: 'Older Mac' },
  { value: 'windows-1250', label: 'Central European' },
  { value: 'windows-1251', label: 'Cyrillic' },
  { value: 'gb18030', label: 'Chinese' },
  { value: 'shift_jis', label: 'Japanese' },
  { value: 'euc-kr', label: 'Korean' },
];

/** Which column is which, and the answers to whatever the file leaves ambiguous. */
export function ColumnChoices({ preview, options, onChange }: ColumnChoicesProps): ReactNode {
  const questionOn = (option: keyof ImportOptions): string | undefined =>
    preview.questions.find((question) => question.option === option && !question.needsRate)
      ?.message;
  const columns = preview.columns.map(({ heading, example }, index) => ({
    value: String(index + 1),
    label: heading || `Column ${index + 1}`,
    description: example,
  }));

  function columnSelect(field: ImportField): ReactNode {
    const option = `${field}Column` as const;
    const question = questionOn(option);
    const guess = columns[preview.mapping[field] ?? -1];
    return (
      <Select
        key={field}
        label={FIELD_LABELS[field]}
        placeholder="Choose"
        options={field === 'phone' ? columns : [{ value: NO_COLUMN, label: 'None' }, ...columns]}
        value={options[option] ?? guess?.value ?? (question ? '' : NO_COLUMN)}
        errorMessage={question && 'Needs your answer'}
        isRequired={field === 'phone'}
        onChange={(column) =>
          onChange({
            ...options,
            [option]: column,
            ...(field === 'points' && { pointsPerDollar: undefined }),
          })
        }
      />
    );
  }

  return (
    <Card>
      <Stack gap={5}>
        {preview.questions.map(({ message }) => (
          <Banner key={message} tone="caution">
            {message}
          </Banner>
        ))}
        <Grid columns={4} minColumnWidth={140} gap={4} align="start">
          {IMPORT_FIELDS.map(columnSelect)}
          <Select
            label="File encoding"
            options={ENCODINGS}
            value={options.encoding ?? DETECT}
            onChange={(encoding) =>
              onChange({ ...options, encoding: encoding === DETECT ? undefined : encoding })
            }
          />
        </Grid>
        {(preview.questions.some(({ needsRate }) => needsRate) ||
          options.pointsPerDollar !== undefined) && (
          <RateField
            key={options.pointsColumn}
            rate={options.pointsPerDollar}
            onChange={(pointsPerDollar) => onChange({ ...options, pointsPerDollar })}
          />
        )}
        {(questionOn('dateOrder') ?? options.dateOrder) && (
          <RadioGroup
            label="How are dates written?"
            orientation="horizontal"
            options={DATE_ORDERS}
            value={options.dateOrder ?? ''}
            onChange={(dateOrder) => onChange({ ...options, dateOrder })}
          />
        )}
        {(questionOn('decimalMark') ?? options.decimalMark) && (
          <RadioGroup
            label="What comes before the decimals?"
            orientation="horizontal"
            options={DECIMAL_MARKS}
            value={options.decimalMark ?? ''}
            onChange={(decimalMark) => onChange({ ...options, decimalMark })}
          />
        )}
      </Stack>
    </Card>
  );
}

import {
  firstName,
  smsConsentWording,
  validateProfile,
  type Customer,
  type ProfileDraft,
} from '@regulars/domain/customers';
import { formatPoints } from '@regulars/domain/points';
import { ArrowRight, Gift } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Form } from '../../../patterns/Form/Form';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import { useForm } from '../../../patterns/Form/use-form';
import { Avatar } from '../../../primitives/Avatar/Avatar';
import { Banner } from '../../../primitives/Banner/Banner';
import { Button } from '../../../primitives/Button/Button';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { TextField } from '../../../primitives/TextField/TextField';
import { ProfileFields } from '../ProfileFields/ProfileFields';
import { takesReferrals, withoutHiddenCode, type KioskStore } from '../kiosk-store';
import * as styles from './CheckInScreen.css';
import { LegalLinks } from './LegalLinks';
import { ProblemsDialog } from './ProblemsDialog';

export interface CheckInAnswers extends ProfileDraft {
  smsConsent: boolean;
}

export interface CheckInFormProps {
  store: KioskStore;
  /** The returning customer. Without one, the form asks for a profile. */
  customer?: Pick<Customer, 'name' | 'smsConsent'>;
  /** Prefills a new customer's profile. */
  draft?: ProfileDraft;
  /** The store's date as `YYYY-MM-DD`: the latest possible birthday. */
  today: string;
  /** Offers the text-consent box to anyone who has not yet agreed. */
  offersTexts?: boolean;
  onSubmit: (answers: CheckInAnswers) => Promise<SubmitResult<keyof ProfileDraft>>;
  onExit: () => void;
}

const LABELS = {
  new: { idle: 'Save', pending: 'Saving...' },
  returning: { idle: 'Continue', pending: 'Continuing...' },
};

export function CheckInForm({
  store,
  customer,
  draft,
  today,
  offersTexts,
  onSubmit,
  onExit,
}: CheckInFormProps): ReactNode {
  const [problems, setProblems] = useState<string[]>();
  const form = useForm<CheckInAnswers>({
    initialValues: { name: '', birthday: '', referralCode: '', ...draft, smsConsent: false },
    validate: (answers) =>
      customer ? {} : validateProfile(withoutHiddenCode(answers, store), today),
    onSubmit: (answers) =>
      onSubmit({ ...withoutHiddenCode(answers, store), name: answers.name.trim() }),
    onFailure: (errors) => setProblems(Object.values(errors).filter(Boolean)),
  });
  const labels = LABELS[customer ? 'returning' : 'new'];

  return (
    <>
      <Form
        form={form}
        isGeneralErrorHidden
        autoComplete="off"
        className={styles.card}
        data-shaking={problems && true}
      >
        {customer ? (
          <Stack align="center" gap={3} className={styles.greeting}>
            <Avatar name={customer.name} size="lg" />
            <Heading size="3xl" align="center">
              Hi, {firstName(customer.name)}
            </Heading>
          </Stack>
        ) : (
          <>
            {!!store.initialPoints && (
              <Banner tone="accent" icon={Gift}>
                New members start with {formatPoints(store.initialPoints)}.
              </Banner>
            )}
            <TextField
              {...form.field('name')}
              label="Your Name *"
              isRequired
              autoFocus
              autoComplete="off"
              autoCapitalize="words"
              spellCheck={false}
            />
            <ProfileFields
              birthdayLabel="Birthday (Optional)"
              birthday={form.field('birthday')}
              referralCode={takesReferrals(store) ? form.field('referralCode') : undefined}
              today={today}
            />
          </>
        )}
        {offersTexts && store.name && !customer?.smsConsent && (
          <Checkbox
            label={smsConsentWording(store.name)}
            className={styles.consent}
            isSelected={form.values.smsConsent}
            onChange={(isSelected) => form.setValue('smsConsent', isSelected)}
          />
        )}
        <div className={styles.buttons}>
          <Button variant="outline" size="lg" onPress={onExit}>
            Exit
          </Button>
          <Button
            type="submit"
            size="lg"
            endIcon={ArrowRight}
            autoFocus={!!customer}
            isPending={form.isPending}
          >
            {form.isPending ? labels.pending : labels.idle}
          </Button>
        </div>
        <LegalLinks store={store} />
      </Form>
      {problems && <ProblemsDialog problems={problems} onClose={() => setProblems(undefined)} />}
    </>
  );
}

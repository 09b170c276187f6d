import type { AccountDetails, Cashier, NewAccount } from '@regulars/domain/accounts';
import type { CashierReport } from '@regulars/domain/reports';
import { IdCard, Plus, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ResetPasswordDialog } from '../../../loyalty/ResetPasswordDialog/ResetPasswordDialog';
import { ownerCashiersMessages } from '../../../messages/en/staff/owner-cashiers';
import { useMessages } from '../../../messages/use-messages';
import { ConfirmDialog } from '../../../patterns/ConfirmDialog/ConfirmDialog';
import { EmptyState } from '../../../patterns/EmptyState/EmptyState';
import type { SubmitResult } from '../../../patterns/Form/submit-result';
import type { Loadable } from '../../../patterns/Loaded/loadable';
import { Loaded } from '../../../patterns/Loaded/Loaded';
import { latestIn, OpenRecord } from '../../../patterns/OpenRecord/OpenRecord';
import { Page } from '../../../patterns/Page/Page';
import { Section } from '../../../patterns/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { useToast } from '../../../primitives/Toast/ToastProvider';
import { PeriodChips, type PeriodChoice } from '../PeriodChips/PeriodChips';
import { AddCashierDialog, EditCashierDialog } from './CashierDialogs';
import { CashierFlags } from '../TeamScreen/CashierFlags';
import { CashiersTable, type CashierDialog } from './CashiersTable';

export interface CashiersScreenProps extends PeriodChoice {
  team: Loadable<{ cashiers: Cashier[]; report: CashierReport }>;
  /** The web address at which cashiers sign in. */
  tillAddress: string;
  onRetry: () => void;
  onCreate: (fields: NewAccount) => Promise<SubmitResult<keyof NewAccount>>;
  onEdit: (id: string, fields: AccountDetails) => Promise<SubmitResult<keyof AccountDetails>>;
  onResetPassword: (id: string, password: string) => Promise<SubmitResult<'password'>>;
  onActiveChange: (id: string, isActive: boolean) => Promise<SubmitResult>;
}

/** Who works the till, what each has awarded, and what looks unusual. `TeamScreen` adds managers, invitations and devices. */
export function CashiersScreen(props: CashiersScreenProps): ReactNode {
  const texts = useMessages(ownerCashiersMessages);
  const { team, tillAddress, period, onPeriodChange, onRetry, onActiveChange } = props;
  const [dialog, setDialog] = useState<CashierDialog | { name: 'add' }>();
  const toast = useToast();
  const close = (): void => setDialog(undefined);
  const add = (): void => setDialog({ name: 'add' });

  async function reactivate({ id, name }: Cashier): Promise<void> {
    const result = await onActiveChange(id, true);
    if (result.ok) toast({ title: texts.canSignInAgain({ name }) });
    else
      toast({
        tone: 'critical',
        title: texts.couldNotReactivate({ name }),
        description: result.errors.general,
      });
  }

  async function resetPassword(
    { id, name }: Cashier,
    password: string,
  ): Promise<SubmitResult<'password'>> {
    const result = await props.onResetPassword(id, password);
    if (result.ok) toast({ title: texts.hasANewPassword({ name }) });
    return result;
  }

  return (
    <Page
      title={texts.cashiers}
      description={texts.cashiersDescription({ tillAddress })}
      actions={
        <Button icon={Plus} onPress={add}>
          {texts.addCashier}
        </Button>
      }
    >
      <Loaded value={team} onRetry={onRetry}>
        {({ cashiers, report }) =>
          cashiers.length === 0 ? (
            <Card>
              <EmptyState
                icon={IdCard}
                title={texts.whoWorksYourTill}
                description={texts.whoWorksYourTillDescription}
                action={
                  <Button variant="outline" onPress={add}>
                    {texts.addYourFirstCashier}
                  </Button>
                }
              />
            </Card>
          ) : (
            <>
              <Section
                title={texts.yourTeam}
                actions={<PeriodChips period={period} onPeriodChange={onPeriodChange} />}
              >
                <CashiersTable
                  cashiers={cashiers}
                  totals={report.totals}
                  onOpen={setDialog}
                  onReactivate={(cashier) => void reactivate(cashier)}
                />
              </Section>
              <CashierFlags report={report} />
            </>
          )
        }
      </Loaded>

      {dialog?.name === 'add' && (
        <AddCashierDialog tillAddress={tillAddress} onSubmit={props.onCreate} onClose={close} />
      )}
      {dialog?.name === 'edit' && (
        <OpenRecord
          record={dialog.cashier}
          latest={
            team.status === 'ready' ? latestIn(team.data.cashiers, dialog.cashier) : undefined
          }
          facts={({ name, email }) => ({ [texts.nameFact]: name, [texts.emailFact]: email })}
        >
          {(cashier) => (
            <EditCashierDialog
              cashier={cashier}
              onSubmit={(fields) => props.onEdit(cashier.id, fields)}
              onClose={close}
            />
          )}
        </OpenRecord>
      )}
      {dialog?.name === 'password' && (
        <ResetPasswordDialog
          name={dialog.cashier.name}
          consequence={texts.resetPasswordNote}
          onSubmit={(password) => resetPassword(dialog.cashier, password)}
          onClose={close}
        />
      )}
      {dialog?.name === 'deactivate' && (
        <ConfirmDialog
          isOpen
          onOpenChange={close}
          tone="critical"
          icon={UserX}
          title={texts.deactivateQuestion({ name: dialog.cashier.name })}
          description={texts.deactivateDescription}
          confirmLabel={texts.deactivate}
          onConfirm={() => onActiveChange(dialog.cashier.id, false)}
        />
      )}
    </Page>
  );
}

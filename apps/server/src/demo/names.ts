import type { Random } from './random';

const FIRST_NAMES = `Aaliyah Adrian Aiko Alejandro Amara Andre Anika Ben Bianca Caleb Camila Carmen
  Chloe Daniel Darius Deepa Diego Elena Eli Emeka Emma Esther Farah Felix Gabriel Grace Hana Hassan
  Henry Imani Ines Isaac Jamal Jasmine Javier Jin Jordan José Julia Kai Keisha Kenji Lars Layla Leo
  Lucia Malik Marcus Maya Mei Miguel Nadia Naomi Nina Noah Olivia Omar Owen Priya Rafael Renée Rosa
  Ruth Sam Sofia Tariq Tessa Theo Uma Victor Wei Yara Yusuf Zoë`.split(/\s+/);

const LAST_NAMES = `Abbott Adeyemi Ahmed Alvarez Andersen Bailey Banerjee Bennett Brooks Campbell
  Castillo Chen Cohen Cruz Delgado Diaz Dubois Edwards Fischer Flores Foster García Greene Gupta
  Haddad Hayes Hernandez Hughes Ibrahim Ito Jackson Jensen Johnson Kaplan Kim Kowalski Larsen Lee
  Lopez Martin Mendoza Mitchell Moreno Murphy Nakamura Nguyen Novak O'Brien Okafor Park Patel Petrov
  Quinn Ramirez Reyes Rivera Rossi Santos Shah Silva Singh Sullivan Tanaka Thompson Torres Tran
  Vargas Walker Washington Williams Wong Young`.split(/\s+/);

export function randomName(random: Random): string {
  return `${random.pick(FIRST_NAMES)} ${random.pick(LAST_NAMES)}`;
}

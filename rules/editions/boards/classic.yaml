# The Classic board. Its facts are those of the map by the TripleA community, and were not compared
# with a printed board.

territories:
  Afghanistan:
    value: 0
    borders: [India, Kazakh S.S.R., Persia, Sinkiang]
  Alaska:
    value: 2
    owner: usa
    borders: [Western Canada, Alaska Sea Zone, West Canada Sea Zone]
  Algeria:
    value: 1
    owner: germany
    borders: [French Equatorial Africa, French West Africa, Libya, West Mediterranean Sea Zone,
      West Spain Sea Zone]
  Anglo-Egypt Sudan:
    value: 2
    owner: uk
    borders: [Belgian Congo, French Equatorial Africa, Italian East Africa, Kenya-Rhodesia, Libya,
      Syria-Iraq, East Mediterranean Sea Zone, Red Sea Zone]
    also: [Egypt, Anglo Sudan Egypt]
  Angola:
    value: 0
    borders: [Belgian Congo, Kenya-Rhodesia, Union of South Africa, Angola Sea Zone]
  Argentina-Chile:
    value: 0
    borders: [Brazil, Peru, East Argentina Sea Zone, Peru Sea Zone, South Argentina Sea Zone]
    also: [Argentina, Argentinia]
  Australia:
    value: 2
    owner: uk
    borders: [North Australia Sea Zone, South Australia Sea Zone, West Australia Sea Zone]
  Belgian Congo:
    value: 1
    owner: uk
    borders: [Anglo-Egypt Sudan, Angola, French Equatorial Africa, Kenya-Rhodesia, Congo Sea Zone]
    also: [Congo]
  Borneo-Celebes:
    value: 1
    owner: japan
    borders: [Borneo Sea Zone]
  Brazil:
    value: 3
    owner: usa
    borders: [Argentina-Chile, Peru, Venezuela-Colombia, North Brazil Sea Zone,
      South Brazil Sea Zone]
  Caroline Islands:
    value: 0
    owner: japan
    borders: [Caroline Islands Sea Zone]
  Caucasus:
    value: 3
    owner: ussr
    borders: [Karelia S.S.R., Persia, Russia, Turkey, Ukraine S.S.R., Black Sea Zone,
      Caspian Sea Zone]
  China:
    value: 2
    owner: usa
    borders: [French Indo-China Burma, Kwangtung, Manchuria, Mongolia, Sinkiang]
  East Indies:
    value: 2
    owner: japan
    borders: [East Indies Sea Zone]
  Eastern Canada:
    value: 3
    owner: uk
    borders: [Eastern United States, Western Canada, East Canada Sea Zone]
    also: [East Canada]
  Eastern Europe:
    value: 3
    owner: germany
    borders: [Germany, Karelia S.S.R., Southern Europe, Ukraine S.S.R., Baltic Sea Zone,
      Black Sea Zone]
    also: [East Europe]
  Eastern United States:
    value: 12
    capital of: usa
    borders: [Eastern Canada, Western United States, East US Sea Zone]
    also: [East US, Eastern US, Eastern USA, EUS, Washington]
  Eire:
    value: 0
    borders: [North Sea Zone]
  Evenki National Okrug:
    value: 2
    owner: ussr
    borders: [Novosibirsk, Russia, Yakut S.S.R.]
    also: [Evenki, "Evenki Nat'l Okrug"]
  Finland-Norway:
    value: 2
    owner: germany
    borders: [Karelia S.S.R., Sweden, Baltic Sea Zone, North Sea Zone]
  French Equatorial Africa:
    value: 1
    owner: uk
    borders: [Algeria, Anglo-Egypt Sudan, Belgian Congo, French West Africa, Libya, Congo Sea Zone]
  French Indo-China Burma:
    value: 3
    owner: japan
    borders: [China, India, Kwangtung, Sinkiang, French Indo China Sea Zone]
    also: [French Indo China]
  French Madagascar:
    value: 1
    owner: uk
    borders: [Mozambique Sea Zone, South Africa Sea Zone, South East Madagascar Sea Zone,
      West Compass Sea Zone]
    also: [Madagascar]
  French West Africa:
    value: 1
    owner: uk
    borders: [Algeria, French Equatorial Africa, Rio de Oro, West Africa Sea Zone]
  Germany:
    value: 10
    capital of: germany
    borders: [Eastern Europe, Southern Europe, Switzerland, Western Europe, Baltic Sea Zone]
    also: [Berlin]
  Gibraltar:
    value: 0
    owner: uk
    borders: [Spain, West Mediterranean Sea Zone]
  Hawaiian Islands:
    value: 1
    owner: usa
    borders: [Hawaii Sea Zone]
    also: [Hawaii]
  India:
    value: 3
    owner: uk
    borders: [Afghanistan, French Indo-China Burma, Persia, Sinkiang, Indian Ocean Sea Zone]
  Italian East Africa:
    value: 1
    owner: uk
    borders: [Anglo-Egypt Sudan, Kenya-Rhodesia, Red Sea Zone]
  Japan:
    value: 8
    capital of: japan
    borders: [Japan Sea Zone]
    also: [Tokyo]
  Karelia S.S.R.:
    value: 3
    owner: ussr
    borders: [Caucasus, Eastern Europe, Finland-Norway, Russia, Ukraine S.S.R., Baltic Sea Zone,
      Karelia Sea Zone]
    also: [Karelia]
  Kazakh S.S.R.:
    value: 2
    owner: ussr
    borders: [Afghanistan, Novosibirsk, Persia, Russia, Sinkiang, Caspian Sea Zone]
    also: [Kazakh]
  Kenya-Rhodesia:
    value: 1
    owner: uk
    borders: [Anglo-Egypt Sudan, Angola, Belgian Congo, Italian East Africa, Mozambique,
      Union of South Africa, Mozambique Sea Zone]
  Kwangtung:
    value: 3
    owner: japan
    borders: [China, French Indo-China Burma, Manchuria, Kwangtung Sea Zone]
  Libya:
    value: 1
    owner: germany
    borders: [Algeria, Anglo-Egypt Sudan, French Equatorial Africa, Central Mediterranean Sea Zone]
  Manchuria:
    value: 3
    owner: japan
    borders: [China, Kwangtung, Mongolia, Soviet Far East, Yakut S.S.R., Japan Sea Zone]
  Mexico:
    value: 2
    owner: usa
    borders: [Panama, Western United States, Gulf of Mexico Sea Zone, Mexico Sea Zone]
  Midway:
    value: 0
    owner: usa
    borders: [Midway Sea Zone]
  Mongolia:
    value: 0
    borders: [China, Manchuria, Novosibirsk, Sinkiang, Yakut S.S.R.]
  Mozambique:
    value: 0
    borders: [Kenya-Rhodesia, Union of South Africa, Mozambique Sea Zone]
  New Guinea:
    value: 1
    owner: japan
    borders: [New Guinea Sea Zone]
  New Zealand:
    value: 1
    owner: uk
    borders: [New Zealand Sea Zone]
  Novosibirsk:
    value: 2
    owner: ussr
    borders: [Evenki National Okrug, Kazakh S.S.R., Mongolia, Russia, Sinkiang, Yakut S.S.R.]
  Okinawa:
    value: 1
    owner: japan
    borders: [Okinawa Sea Zone]
  Panama:
    value: 1
    owner: usa
    borders: [Mexico, Venezuela-Colombia, Caribbean Sea Zone, West Panama Sea Zone]
  Persia:
    value: 1
    owner: uk
    borders: [Afghanistan, Caucasus, India, Kazakh S.S.R., Saudi Arabia, Syria-Iraq, Turkey,
      Caspian Sea Zone, Red Sea Zone]
  Peru:
    value: 0
    borders: [Argentina-Chile, Brazil, Venezuela-Colombia, Peru Sea Zone]
  Philippine Islands:
    value: 3
    owner: japan
    borders: [Philippines Sea Zone]
    also: [Philippines]
  Rio de Oro:
    value: 0
    borders: [French West Africa, West Africa Sea Zone]
    also: [Rio del Oro]
  Russia:
    value: 8
    capital of: ussr
    borders: [Caucasus, Evenki National Okrug, Karelia S.S.R., Kazakh S.S.R., Novosibirsk,
      Caspian Sea Zone]
    also: [Moscow]
  Saudi Arabia:
    value: 0
    borders: [Persia, Syria-Iraq, Red Sea Zone]
  Sinkiang:
    value: 2
    owner: usa
    borders: [Afghanistan, China, French Indo-China Burma, India, Kazakh S.S.R., Mongolia,
      Novosibirsk]
    also: [Sianking]
  Solomon Islands:
    value: 0
    owner: japan
    borders: [Solomon Islands Sea Zone]
  Southern Europe:
    value: 6
    owner: germany
    borders: [Eastern Europe, Germany, Switzerland, Western Europe, Central Mediterranean Sea Zone]
    also: [South Europe]
  Soviet Far East:
    value: 2
    owner: ussr
    borders: [Manchuria, Yakut S.S.R., Soviet Far East Sea Zone]
  Spain:
    value: 0
    borders: [Gibraltar, Western Europe, West Mediterranean Sea Zone, West Spain Sea Zone]
    also: [Spain/Port., Spain/Portugal]
  Sweden:
    value: 0
    borders: [Finland-Norway, Baltic Sea Zone]
  Switzerland:
    value: 0
    borders: [Germany, Southern Europe, Western Europe]
  Syria-Iraq:
    value: 1
    owner: uk
    borders: [Anglo-Egypt Sudan, Persia, Saudi Arabia, Turkey, East Mediterranean Sea Zone,
      Red Sea Zone]
    also: [Syria Jordan]
  Turkey:
    value: 0
    borders: [Caucasus, Persia, Syria-Iraq, Black Sea Zone, East Mediterranean Sea Zone]
  Ukraine S.S.R.:
    value: 3
    owner: germany
    borders: [Caucasus, Eastern Europe, Karelia S.S.R., Black Sea Zone]
    also: [Ukraine]
  Union of South Africa:
    value: 2
    owner: uk
    borders: [Angola, Kenya-Rhodesia, Mozambique, Angola Sea Zone, Mozambique Sea Zone,
      South Africa Sea Zone]
    also: [South Africa]
  United Kingdom:
    value: 8
    capital of: uk
    borders: [North Sea Zone]
    also: [UK, Britain, London]
  Venezuela-Colombia:
    value: 0
    borders: [Brazil, Panama, Peru, Caribbean Sea Zone, West Panama Sea Zone]
    also: [Venezuela/Col., Columbia]
  Wake Island:
    value: 0
    owner: japan
    borders: [Wake Island Sea Zone]
  West Indies:
    value: 1
    owner: usa
    borders: [Caribbean Sea Zone]
    also: [Cuba]
  Western Canada:
    value: 1
    owner: uk
    borders: [Alaska, Eastern Canada, Western United States, East Canada Sea Zone,
      West Canada Sea Zone, West US Sea Zone]
    also: [West Canada]
  Western Europe:
    value: 6
    owner: germany
    borders: [Germany, Southern Europe, Spain, Switzerland, Baltic Sea Zone, North Sea Zone,
      West Mediterranean Sea Zone, West Spain Sea Zone]
    also: [West Europe]
  Western United States:
    value: 10
    owner: usa
    borders: [Eastern United States, Mexico, Western Canada, Gulf of Mexico Sea Zone,
      West US Sea Zone]
    also: [West US, Western US, Western USA, WUS]
  Yakut S.S.R.:
    value: 2
    owner: ussr
    borders: [Evenki National Okrug, Manchuria, Mongolia, Novosibirsk, Soviet Far East]
    also: [Yakut]

sea zones:
  Alaska Sea Zone:
    borders: [Alaska, Midway Sea Zone, North Pacific Sea Zone, Soviet Far East Sea Zone,
      West Canada Sea Zone]
  Angola Sea Zone:
    borders: [Angola, Union of South Africa, Antarctic Sea Zone, Congo Sea Zone,
      South Africa Sea Zone, South Atlantic Sea Zone]
  Antarctic Sea Zone:
    borders: [Angola Sea Zone, South Argentina Sea Zone, South Atlantic Sea Zone]
    also: [Antartic Sea Zone]
  Baltic Sea Zone:
    borders: [Eastern Europe, Finland-Norway, Germany, Karelia S.S.R., Sweden, Western Europe,
      North Sea Zone]
    also: [German seazone, Germany sea zone, Baltic Sea]
  Black Sea Zone:
    borders: [Caucasus, Eastern Europe, Turkey, Ukraine S.S.R., Central Mediterranean Sea Zone,
      East Mediterranean Sea Zone]
    also: [Black Sea]
  Borneo Sea Zone:
    borders: [Borneo-Celebes, Caroline Islands Sea Zone, East Indies Sea Zone,
      French Indo China Sea Zone, New Guinea Sea Zone, North Australia Sea Zone,
      Philippines Sea Zone]
  Caribbean Sea Zone:
    borders: [Panama, Venezuela-Colombia, West Indies, East US Sea Zone, Gulf of Mexico Sea Zone,
      North Atlantic Sea Zone, North Brazil Sea Zone, West Panama Sea Zone]
    also: [Carribean Sea Zone]
  Caroline Islands Sea Zone:
    borders: [Caroline Islands, Borneo Sea Zone, New Guinea Sea Zone, Okinawa Sea Zone,
      Philippines Sea Zone, Solomon Islands Sea Zone, Wake Island Sea Zone]
  Caspian Sea Zone:
    borders: [Caucasus, Kazakh S.S.R., Persia, Russia]
  Central Mediterranean Sea Zone:
    borders: [Libya, Southern Europe, Black Sea Zone, East Mediterranean Sea Zone,
      West Mediterranean Sea Zone]
    also: [Southern Europe seazone, Central Mediteranean Sea Zone]
  Congo Sea Zone:
    borders: [Belgian Congo, French Equatorial Africa, Angola Sea Zone, South Atlantic Sea Zone,
      South Brazil Sea Zone, West Africa Sea Zone]
  East Argentina Sea Zone:
    borders: [Argentina-Chile, South Argentina Sea Zone, South Atlantic Sea Zone,
      South Brazil Sea Zone]
  East Canada Sea Zone:
    borders: [Eastern Canada, Western Canada, East US Sea Zone, North Atlantic Sea Zone,
      North Sea Zone, West Spain Sea Zone]
  East Compass Sea Zone:
    borders: [East Indies Sea Zone, Indian Ocean Sea Zone, South Australia Sea Zone,
      South Compass Sea Zone, West Australia Sea Zone, West Compass Sea Zone]
  East Indies Sea Zone:
    borders: [East Indies, Borneo Sea Zone, East Compass Sea Zone, French Indo China Sea Zone,
      Indian Ocean Sea Zone, North Australia Sea Zone, West Australia Sea Zone]
  East Mediterranean Sea Zone:
    borders: [Anglo-Egypt Sudan, Syria-Iraq, Turkey, Black Sea Zone, Central Mediterranean Sea Zone,
      Red Sea Zone]
    also: [East Mediteranean Sea Zone]
  East Pacific Sea Zone:
    borders: [Mexico Sea Zone, New Zealand Sea Zone, Peru Sea Zone, South Pacific Sea Zone]
  East US Sea Zone:
    borders: [Eastern United States, Caribbean Sea Zone, East Canada Sea Zone,
      Gulf of Mexico Sea Zone, North Atlantic Sea Zone]
  French Indo China Sea Zone:
    borders: [French Indo-China Burma, Borneo Sea Zone, East Indies Sea Zone, Indian Ocean Sea Zone,
      Kwangtung Sea Zone, Philippines Sea Zone]
  Gulf of Mexico Sea Zone:
    borders: [Mexico, Western United States, Caribbean Sea Zone, East US Sea Zone]
  Hawaii Sea Zone:
    borders: [Hawaiian Islands, Mexico Sea Zone, Midway Sea Zone, North Pacific Sea Zone,
      Solomon Islands Sea Zone, South Pacific Sea Zone, Wake Island Sea Zone, West US Sea Zone]
  Indian Ocean Sea Zone:
    borders: [India, East Compass Sea Zone, East Indies Sea Zone, French Indo China Sea Zone,
      Red Sea Zone, West Compass Sea Zone]
    also: [India seazone]
  Japan Sea Zone:
    borders: [Japan, Manchuria, Kwangtung Sea Zone, North Pacific Sea Zone, Okinawa Sea Zone,
      Philippines Sea Zone, Soviet Far East Sea Zone, Wake Island Sea Zone]
    also: [Japanese seazone]
  Karelia Sea Zone:
    borders: [Karelia S.S.R., North Sea Zone]
  Kwangtung Sea Zone:
    borders: [Kwangtung, French Indo China Sea Zone, Japan Sea Zone, Philippines Sea Zone]
  Mexico Sea Zone:
    borders: [Mexico, East Pacific Sea Zone, Hawaii Sea Zone, South Pacific Sea Zone,
      West Panama Sea Zone, West US Sea Zone]
  Midway Sea Zone:
    borders: [Midway, Alaska Sea Zone, Hawaii Sea Zone, North Pacific Sea Zone,
      West Canada Sea Zone, West US Sea Zone]
  Mozambique Sea Zone:
    borders: [French Madagascar, Kenya-Rhodesia, Mozambique, Union of South Africa, Red Sea Zone,
      South Africa Sea Zone, West Compass Sea Zone]
  New Guinea Sea Zone:
    borders: [New Guinea, Borneo Sea Zone, Caroline Islands Sea Zone, North Australia Sea Zone,
      Solomon Islands Sea Zone]
  New Zealand Sea Zone:
    borders: [New Zealand, East Pacific Sea Zone, North Australia Sea Zone, Peru Sea Zone,
      Solomon Islands Sea Zone, South Argentina Sea Zone, South Australia Sea Zone,
      South Pacific Sea Zone]
  North Atlantic Sea Zone:
    borders: [Caribbean Sea Zone, East Canada Sea Zone, East US Sea Zone, North Brazil Sea Zone,
      West Africa Sea Zone, West Spain Sea Zone]
  North Australia Sea Zone:
    borders: [Australia, Borneo Sea Zone, East Indies Sea Zone, New Guinea Sea Zone,
      New Zealand Sea Zone, Solomon Islands Sea Zone, South Australia Sea Zone,
      West Australia Sea Zone]
  North Brazil Sea Zone:
    borders: [Brazil, Caribbean Sea Zone, North Atlantic Sea Zone, South Brazil Sea Zone,
      West Africa Sea Zone]
  North Pacific Sea Zone:
    borders: [Alaska Sea Zone, Hawaii Sea Zone, Japan Sea Zone, Midway Sea Zone,
      Soviet Far East Sea Zone, Wake Island Sea Zone]
  North Sea Zone:
    borders: [Eire, Finland-Norway, United Kingdom, Western Europe, Baltic Sea Zone,
      East Canada Sea Zone, Karelia Sea Zone, West Spain Sea Zone]
    also: [United Kingdom seazone, North Sea]
  Okinawa Sea Zone:
    borders: [Okinawa, Caroline Islands Sea Zone, Japan Sea Zone, Philippines Sea Zone,
      Wake Island Sea Zone]
  Peru Sea Zone:
    borders: [Argentina-Chile, Peru, East Pacific Sea Zone, New Zealand Sea Zone,
      South Argentina Sea Zone, West Panama Sea Zone]
  Philippines Sea Zone:
    borders: [Philippine Islands, Borneo Sea Zone, Caroline Islands Sea Zone,
      French Indo China Sea Zone, Japan Sea Zone, Kwangtung Sea Zone, Okinawa Sea Zone]
    also: [Phillipines seazone]
  Red Sea Zone:
    borders: [Anglo-Egypt Sudan, Italian East Africa, Persia, Saudi Arabia, Syria-Iraq,
      East Mediterranean Sea Zone, Indian Ocean Sea Zone, Mozambique Sea Zone,
      West Compass Sea Zone]
    also: [Red Sea]
  Solomon Islands Sea Zone:
    borders: [Solomon Islands, Caroline Islands Sea Zone, Hawaii Sea Zone, New Guinea Sea Zone,
      New Zealand Sea Zone, North Australia Sea Zone, South Pacific Sea Zone, Wake Island Sea Zone]
  South Africa Sea Zone:
    borders: [French Madagascar, Union of South Africa, Angola Sea Zone, Mozambique Sea Zone,
      South East Madagascar Sea Zone]
  South Argentina Sea Zone:
    borders: [Argentina-Chile, Antarctic Sea Zone, East Argentina Sea Zone, New Zealand Sea Zone,
      Peru Sea Zone, South Atlantic Sea Zone]
  South Atlantic Sea Zone:
    borders: [Angola Sea Zone, Antarctic Sea Zone, Congo Sea Zone, East Argentina Sea Zone,
      South Argentina Sea Zone, South Brazil Sea Zone]
  South Australia Sea Zone:
    borders: [Australia, East Compass Sea Zone, New Zealand Sea Zone, North Australia Sea Zone,
      South Compass Sea Zone, West Australia Sea Zone]
  South Brazil Sea Zone:
    borders: [Brazil, Congo Sea Zone, East Argentina Sea Zone, North Brazil Sea Zone,
      South Atlantic Sea Zone, West Africa Sea Zone]
  South Compass Sea Zone:
    borders: [East Compass Sea Zone, South Australia Sea Zone, South East Madagascar Sea Zone,
      West Compass Sea Zone]
  South East Madagascar Sea Zone:
    borders: [French Madagascar, South Africa Sea Zone, South Compass Sea Zone,
      West Compass Sea Zone]
  South Pacific Sea Zone:
    borders: [East Pacific Sea Zone, Hawaii Sea Zone, Mexico Sea Zone, New Zealand Sea Zone,
      Solomon Islands Sea Zone]
  Soviet Far East Sea Zone:
    borders: [Soviet Far East, Alaska Sea Zone, Japan Sea Zone, North Pacific Sea Zone]
    also: [Sovjet Far East seazone]
  Wake Island Sea Zone:
    borders: [Wake Island, Caroline Islands Sea Zone, Hawaii Sea Zone, Japan Sea Zone,
      North Pacific Sea Zone, Okinawa Sea Zone, Solomon Islands Sea Zone]
  West Africa Sea Zone:
    borders: [French West Africa, Rio de Oro, Congo Sea Zone, North Atlantic Sea Zone,
      North Brazil Sea Zone, South Brazil Sea Zone, West Spain Sea Zone]
  West Australia Sea Zone:
    borders: [Australia, East Compass Sea Zone, East Indies Sea Zone, North Australia Sea Zone,
      South Australia Sea Zone]
  West Canada Sea Zone:
    borders: [Alaska, Western Canada, Alaska Sea Zone, Midway Sea Zone, West US Sea Zone]
  West Compass Sea Zone:
    borders: [French Madagascar, East Compass Sea Zone, Indian Ocean Sea Zone, Mozambique Sea Zone,
      Red Sea Zone, South Compass Sea Zone, South East Madagascar Sea Zone]
  West Mediterranean Sea Zone:
    borders: [Algeria, Gibraltar, Spain, Western Europe, Central Mediterranean Sea Zone,
      West Spain Sea Zone]
    also: [West Mediteranean Sea Zone]
  West Panama Sea Zone:
    borders: [Panama, Venezuela-Colombia, Caribbean Sea Zone, Mexico Sea Zone, Peru Sea Zone]
  West Spain Sea Zone:
    borders: [Algeria, Spain, Western Europe, East Canada Sea Zone, North Atlantic Sea Zone,
      North Sea Zone, West Africa Sea Zone, West Mediterranean Sea Zone]
  West US Sea Zone:
    borders: [Western Canada, Western United States, Hawaii Sea Zone, Mexico Sea Zone,
      Midway Sea Zone, West Canada Sea Zone]

canals:
  Suez Canal:
    joins: [East Mediterranean Sea Zone, Red Sea Zone]
    gates: [Anglo-Egypt Sudan, Syria-Iraq]
  Panama Canal:
    joins: [Caribbean Sea Zone, West Panama Sea Zone]
    gates: [Panama]

regions:
  islands: [Borneo-Celebes, Caroline Islands, East Indies, Eire, Hawaiian Islands, Japan, Midway,
    New Guinea, New Zealand, Okinawa, Philippine Islands, Solomon Islands, United Kingdom,
    Wake Island, West Indies]
  Canada: [Eastern Canada, Western Canada]
  Japanese mainland Asia: [French Indo-China Burma, Kwangtung, Manchuria]

setups:
  "1942":
    cash: {ussr: 24, germany: 32, uk: 30, japan: 25, usa: 36}
    units:
      ussr:
        Caucasus: {infantry: 5}
        Evenki National Okrug: {infantry: 2}
        Karelia S.S.R.: {tank: 1, infantry: 3, fighter: 1, factory: 1, aa-gun: 1}
        Russia: {tank: 2, infantry: 4, fighter: 1, factory: 1, aa-gun: 1}
        Soviet Far East: {tank: 1, infantry: 2}
        Yakut S.S.R.: {infantry: 3}
        Karelia Sea Zone: {submarine: 1, transport: 1}
      germany:
        Algeria: {infantry: 1}
        Eastern Europe: {tank: 1, infantry: 3, fighter: 1}
        Finland-Norway: {tank: 1, infantry: 3, fighter: 1}
        Germany: {tank: 2, infantry: 4, fighter: 1, bomber: 1, factory: 1, aa-gun: 1}
        Libya: {tank: 1, infantry: 1}
        Southern Europe: {tank: 1, infantry: 2, factory: 1, aa-gun: 1}
        Ukraine S.S.R.: {tank: 2, infantry: 3, fighter: 1}
        Western Europe: {tank: 2, infantry: 2, fighter: 1, aa-gun: 1}
        Baltic Sea Zone: {submarine: 1, transport: 1}
        Central Mediterranean Sea Zone: {battleship: 1, transport: 1}
        West Spain Sea Zone: {submarine: 1}
      uk:
        Anglo-Egypt Sudan: {tank: 1, infantry: 1}
        Australia: {infantry: 2}
        Eastern Canada: {tank: 1}
        India: {infantry: 2, fighter: 1}
        Syria-Iraq: {infantry: 1}
        Union of South Africa: {infantry: 1}
        United Kingdom: {tank: 1, infantry: 2, factory: 1, aa-gun: 1, fighter: 2, bomber: 1}
        Western Canada: {infantry: 1}
        East Canada Sea Zone: {transport: 1}
        East Mediterranean Sea Zone: {submarine: 1}
        Indian Ocean Sea Zone: {transport: 1}
        North Sea Zone: {battleship: 1, transport: 1}
        West Mediterranean Sea Zone: {battleship: 1}
      japan:
        Borneo-Celebes: {infantry: 1}
        Caroline Islands: {infantry: 1}
        East Indies: {infantry: 1}
        French Indo-China Burma: {infantry: 2, fighter: 1}
        Japan: {tank: 1, infantry: 3, fighter: 1, bomber: 1, factory: 1, aa-gun: 1}
        Kwangtung: {infantry: 2}
        Manchuria: {infantry: 3, fighter: 1}
        New Guinea: {infantry: 1}
        Okinawa: {infantry: 1}
        Philippine Islands: {infantry: 2, fighter: 1}
        Solomon Islands: {infantry: 1}
        Wake Island: {infantry: 1}
        Caroline Islands Sea Zone: {fighter: 1, battleship: 1, carrier: 1}
        Japan Sea Zone: {battleship: 1, transport: 1}
        Philippines Sea Zone: {transport: 1}
        Solomon Islands Sea Zone: {submarine: 1}
      usa:
        Alaska: {infantry: 1}
        China: {infantry: 2, fighter: 1}
        Eastern United States: {infantry: 2, tank: 1, fighter: 1, bomber: 1, factory: 1, aa-gun: 1}
        Hawaiian Islands: {infantry: 1}
        Midway: {infantry: 1}
        Sinkiang: {infantry: 2}
        Western United States: {infantry: 2, fighter: 1, factory: 1, aa-gun: 1}
        East US Sea Zone: {transport: 1}
        Hawaii Sea Zone: {fighter: 1, submarine: 1, carrier: 1}
        West US Sea Zone: {transport: 1, battleship: 1}

# The Revised board. Its facts are those of the map by the TripleA community, and were not compared
# with a printed board.

territories:
  Afghanistan:
    value: 0
    borders: [Himalaya, India, Kazakh S.S.R., Persia]
  Alaska:
    value: 2
    owner: usa
    borders: [Western Canada, SZ 63, SZ 64]
    also: [Alsk]
  Algeria:
    value: 1
    owner: germany
    borders: [Libya, Sahara, SZ 12, SZ 13]
  Anglo-Egypt:
    value: 2
    owner: uk
    borders: [Belgian Congo, French Equatorial Africa, Italian East Africa, Libya, Sahara,
      Trans-Jordan, SZ 15, SZ 34]
    also: [Egy, Egypt]
  Angola:
    value: 0
    borders: [Belgian Congo, Kenya, Union of South Africa, SZ 27]
  Archangel:
    value: 2
    owner: ussr
    borders: [Karelia S.S.R., Russia, West Russia, SZ 4]
  Argentina:
    value: 0
    borders: [Brazil, Peru, SZ 21, SZ 25]
  Australia:
    value: 2
    owner: uk
    borders: [SZ 38, SZ 39, SZ 40, SZ 46]
    also: [Aus]
  Balkans:
    value: 3
    owner: germany
    borders: [Eastern Europe, Germany, Southern Europe, Ukraine S.S.R., SZ 16]
  Belgian Congo:
    value: 1
    owner: uk
    borders: [Anglo-Egypt, Angola, French Equatorial Africa, Italian East Africa, Kenya, SZ 23]
  Belorussia:
    value: 2
    owner: germany
    borders: [Eastern Europe, Karelia S.S.R., Ukraine S.S.R., West Russia]
  Borneo:
    value: 4
    owner: japan
    borders: [SZ 48]
  Brazil:
    value: 3
    owner: usa
    borders: [Argentina, Peru, Venezuela, SZ 18, SZ 22]
  Buryatia S.S.R.:
    value: 1
    owner: ussr
    borders: [Manchuria, Mongolia, Soviet Far East, Yakut S.S.R., SZ 60, SZ 62]
    also: [Buryatia]
  Caroline Islands:
    value: 0
    owner: japan
    borders: [SZ 50]
  Caucasus:
    value: 4
    owner: ussr
    borders: [Kazakh S.S.R., Persia, Russia, Turkey, Ukraine S.S.R., West Russia, SZ 16]
  Central United States:
    value: 6
    owner: usa
    borders: [Eastern United States, Mexico, Western Canada, Western United States]
  China:
    value: 2
    owner: usa
    borders: [French Indochina, Himalaya, Kwangtung, Manchuria, Mongolia, Sinkiang]
    also: [Chi]
  East Indies:
    value: 4
    owner: japan
    borders: [SZ 37]
  Eastern Canada:
    value: 3
    owner: uk
    borders: [Eastern United States, Western Canada, SZ 1, SZ 9]
    also: [ECan]
  Eastern Europe:
    value: 3
    owner: germany
    borders: [Balkans, Belorussia, Germany, Karelia S.S.R., Ukraine S.S.R., SZ 5]
  Eastern United States:
    value: 12
    capital of: usa
    borders: [Central United States, Eastern Canada, Panama, SZ 10]
    also: [EUS, Washington, Eastern US, Eastern USA]
  Eire:
    value: 0
    borders: [United Kingdom, SZ 2]
  Evenki National Okrug:
    value: 1
    owner: ussr
    borders: [Novosibirsk, Russia, Yakut S.S.R.]
    also: [Evenki, "Evenki Nat'l Okrug"]
  French Equatorial Africa:
    value: 1
    owner: uk
    borders: [Anglo-Egypt, Belgian Congo, French West Africa, Sahara, SZ 23]
  French Indochina:
    value: 3
    owner: japan
    borders: [China, Himalaya, India, Kwangtung, SZ 36]
  French Madagascar:
    value: 1
    owner: uk
    borders: [SZ 28, SZ 29, SZ 32, SZ 33]
  French West Africa:
    value: 1
    owner: uk
    borders: [French Equatorial Africa, Rio de Oro, Sahara, SZ 17]
  Germany:
    value: 10
    capital of: germany
    borders: [Balkans, Eastern Europe, Southern Europe, Switzerland, Western Europe, SZ 5]
    also: [Berlin]
  Gibraltar:
    value: 0
    owner: uk
    borders: [Spain, SZ 13]
  Greenland:
    value: 0
    owner: usa
    borders: [SZ 2]
  Hawaiian Islands:
    value: 1
    owner: usa
    borders: [SZ 52]
    also: [Haw, Hawaii]
  Himalaya:
    value: 0
    borders: [Afghanistan, China, French Indochina, India, Sinkiang]
  India:
    value: 3
    owner: uk
    borders: [Afghanistan, French Indochina, Himalaya, Persia, SZ 35]
    also: [Ind, Calcutta]
  Italian East Africa:
    value: 1
    owner: uk
    borders: [Anglo-Egypt, Belgian Congo, Kenya, SZ 34]
  Japan:
    value: 8
    capital of: japan
    borders: [SZ 60, SZ 61]
    also: [Tokyo]
  Karelia S.S.R.:
    value: 2
    owner: ussr
    borders: [Archangel, Belorussia, Eastern Europe, Norway, West Russia, SZ 4, SZ 5]
    also: [Karelia, Leningrad]
  Kazakh S.S.R.:
    value: 2
    owner: ussr
    borders: [Afghanistan, Caucasus, Novosibirsk, Persia, Russia, Sinkiang]
    also: [Kazakh]
  Kenya:
    value: 1
    owner: uk
    borders: [Angola, Belgian Congo, Italian East Africa, Mozambique, Union of South Africa, SZ 33]
  Kwangtung:
    value: 3
    owner: japan
    borders: [China, French Indochina, Manchuria, SZ 59]
    also: [Kwa, Kwantung, Shanghai]
  Libya:
    value: 1
    owner: germany
    borders: [Algeria, Anglo-Egypt, Sahara, SZ 14]
  Manchuria:
    value: 3
    owner: japan
    borders: [Buryatia S.S.R., China, Kwangtung, Mongolia, SZ 61]
  Mexico:
    value: 2
    owner: usa
    borders: [Central United States, Panama, Western United States, SZ 54]
  Midway:
    value: 0
    owner: usa
    borders: [SZ 56]
  Mongolia:
    value: 0
    borders: [Buryatia S.S.R., China, Manchuria, Novosibirsk, Sinkiang, Yakut S.S.R.]
  Mozambique:
    value: 0
    borders: [Kenya, Union of South Africa, SZ 33]
  New Guinea:
    value: 1
    owner: japan
    borders: [SZ 47]
  New Zealand:
    value: 1
    owner: uk
    borders: [SZ 41]
  Norway:
    value: 3
    owner: germany
    borders: [Karelia S.S.R., Sweden, SZ 3, SZ 5, SZ 6]
  Novosibirsk:
    value: 2
    owner: ussr
    borders: [Evenki National Okrug, Kazakh S.S.R., Mongolia, Russia, Sinkiang, Yakut S.S.R.]
  Okinawa:
    value: 1
    owner: japan
    borders: [SZ 58]
  Panama:
    value: 1
    owner: usa
    borders: [Eastern United States, Mexico, Venezuela, SZ 10, SZ 19, SZ 20]
  Persia:
    value: 1
    owner: uk
    borders: [Afghanistan, Caucasus, India, Kazakh S.S.R., Trans-Jordan, Turkey, SZ 34]
  Peru:
    value: 0
    borders: [Argentina, Brazil, Venezuela, SZ 21]
  Philippine Islands:
    value: 3
    owner: japan
    borders: [SZ 49]
    also: [Phi, Philippines, Philipine Islands, Manila]
  Rio de Oro:
    value: 0
    borders: [French West Africa, SZ 17]
  Russia:
    value: 8
    capital of: ussr
    borders: [Archangel, Caucasus, Evenki National Okrug, Kazakh S.S.R., Novosibirsk, West Russia]
    also: [Moscow]
  Sahara:
    value: 0
    borders: [Algeria, Anglo-Egypt, French Equatorial Africa, French West Africa, Libya]
  Saudi Arabia:
    value: 0
    borders: [Trans-Jordan, SZ 34]
  Sinkiang:
    value: 2
    owner: usa
    borders: [China, Himalaya, Kazakh S.S.R., Mongolia, Novosibirsk]
    also: [Sink]
  Solomon Islands:
    value: 0
    owner: japan
    borders: [SZ 45]
  Southern Europe:
    value: 6
    owner: germany
    borders: [Balkans, Germany, Switzerland, Western Europe, SZ 14]
    also: [SEur, Rome]
  Soviet Far East:
    value: 1
    owner: ussr
    borders: [Buryatia S.S.R., Yakut S.S.R., SZ 62]
  Spain:
    value: 0
    borders: [Gibraltar, Western Europe, SZ 12, SZ 13]
  Sweden:
    value: 0
    borders: [Norway, SZ 5]
  Switzerland:
    value: 0
    borders: [Germany, Southern Europe, Western Europe]
  Trans-Jordan:
    value: 1
    owner: uk
    borders: [Anglo-Egypt, Persia, Saudi Arabia, Turkey, SZ 15, SZ 34]
  Turkey:
    value: 0
    borders: [Caucasus, Persia, Trans-Jordan, SZ 15, SZ 16]
  Ukraine S.S.R.:
    value: 3
    owner: germany
    borders: [Balkans, Belorussia, Caucasus, Eastern Europe, West Russia, SZ 16]
    also: [Ukraine]
  Union of South Africa:
    value: 2
    owner: uk
    borders: [Angola, Kenya, Mozambique, SZ 27, SZ 28]
    also: [SAfr, South Africa]
  United Kingdom:
    value: 8
    capital of: uk
    borders: [Eire, SZ 2, SZ 3, SZ 6, SZ 7, SZ 8]
    also: [UK, Britain, London]
  Venezuela:
    value: 0
    borders: [Brazil, Panama, Peru, SZ 19, SZ 20]
  Wake Island:
    value: 0
    owner: japan
    borders: [SZ 51]
  West Indies:
    value: 1
    owner: usa
    borders: [SZ 19]
  West Russia:
    value: 2
    owner: germany
    borders: [Archangel, Belorussia, Caucasus, Karelia S.S.R., Russia, Ukraine S.S.R.]
  Western Canada:
    value: 1
    owner: uk
    borders: [Alaska, Central United States, Eastern Canada, Western United States, SZ 55, SZ 64]
  Western Europe:
    value: 6
    owner: germany
    borders: [Germany, Southern Europe, Spain, Switzerland, SZ 5, SZ 6, SZ 7, SZ 13]
    also: [WEur, Paris]
  Western United States:
    value: 10
    owner: usa
    borders: [Central United States, Mexico, Western Canada, SZ 54, SZ 55]
    also: [WUS, Los Angeles, Western US, Western USA]
  Yakut S.S.R.:
    value: 1
    owner: ussr
    borders: [Buryatia S.S.R., Evenki National Okrug, Mongolia, Novosibirsk, Soviet Far East]
    also: [Yakut]

sea zones:
  SZ 1:
    borders: [Eastern Canada, SZ 2, SZ 8, SZ 9]
    also: [Sea Zone 1, 1 Sea Zone]
  SZ 2:
    borders: [Eire, Greenland, United Kingdom, SZ 1, SZ 3, SZ 8]
    also: [Sea Zone 2, 2 Sea Zone]
  SZ 3:
    borders: [Norway, United Kingdom, SZ 2, SZ 4, SZ 6]
    also: [Sea Zone 3, 3 Sea Zone]
  SZ 4:
    borders: [Archangel, Karelia S.S.R., SZ 3]
    also: [Sea Zone 4, 4 Sea Zone, Karelia Sea Zone]
  SZ 5:
    borders: [Eastern Europe, Germany, Karelia S.S.R., Norway, Sweden, Western Europe, SZ 6]
    also: [Sea Zone 5, 5 Sea Zone, Baltic Sea Zone]
  SZ 6:
    borders: [Norway, United Kingdom, Western Europe, SZ 3, SZ 5, SZ 7]
    also: [Sea Zone 6, 6 Sea Zone, North Sea Zone]
  SZ 7:
    borders: [United Kingdom, Western Europe, SZ 6, SZ 8, SZ 12]
    also: [Sea Zone 7, 7 Sea Zone]
  SZ 8:
    borders: [United Kingdom, SZ 1, SZ 2, SZ 7, SZ 9, SZ 12]
    also: [Sea Zone 8, 8 Sea Zone]
  SZ 9:
    borders: [Eastern Canada, SZ 1, SZ 8, SZ 10, SZ 11, SZ 12]
    also: [Sea Zone 9, 9 Sea Zone, East Canada Sea Zone]
  SZ 10:
    borders: [Eastern United States, Panama, SZ 9, SZ 11, SZ 19]
    also: [Sea Zone 10, 10 Sea Zone, East US Sea Zone]
  SZ 11:
    borders: [SZ 9, SZ 10, SZ 12, SZ 18, SZ 19]
    also: [Sea Zone 11, 11 Sea Zone]
  SZ 12:
    borders: [Algeria, Spain, SZ 7, SZ 8, SZ 9, SZ 11, SZ 13, SZ 17, SZ 18]
    also: [Sea Zone 12, 12 Sea Zone, West Spain Sea Zone]
  SZ 13:
    borders: [Algeria, Gibraltar, Spain, Western Europe, SZ 12, SZ 14]
    also: [Sea Zone 13, 13 Sea Zone, West Mediterranean Sea Zone]
  SZ 14:
    borders: [Libya, Southern Europe, SZ 13, SZ 15, SZ 16]
    also: [Sea Zone 14, 14 Sea Zone, Central Mediterranean Sea Zone]
  SZ 15:
    borders: [Anglo-Egypt, Trans-Jordan, Turkey, SZ 14, SZ 16, SZ 34]
    also: [Sea Zone 15, 15 Sea Zone, East Mediterranean Sea Zone]
  SZ 16:
    borders: [Balkans, Caucasus, Turkey, Ukraine S.S.R., SZ 14, SZ 15]
    also: [Sea Zone 16, 16 Sea Zone, Black Sea Zone]
  SZ 17:
    borders: [French West Africa, Rio de Oro, SZ 12, SZ 18, SZ 22, SZ 23]
    also: [Sea Zone 17, 17 Sea Zone, West Africa Sea Zone]
  SZ 18:
    borders: [Brazil, SZ 11, SZ 12, SZ 17, SZ 19, SZ 22]
    also: [Sea Zone 18, 18 Sea Zone]
  SZ 19:
    borders: [Panama, Venezuela, West Indies, SZ 10, SZ 11, SZ 18, SZ 20]
    also: [Sea Zone 19, 19 Sea Zone, Caribbean Sea Zone]
  SZ 20:
    borders: [Panama, Venezuela, SZ 19, SZ 21, SZ 54]
    also: [Sea Zone 20, 20 Sea Zone, West Panama Sea Zone]
  SZ 21:
    borders: [Argentina, Peru, SZ 20, SZ 25, SZ 43]
    also: [Sea Zone 21, 21 Sea Zone]
  SZ 22:
    borders: [Brazil, SZ 17, SZ 18, SZ 23, SZ 24, SZ 25]
    also: [Sea Zone 22, 22 Sea Zone]
  SZ 23:
    borders: [Belgian Congo, French Equatorial Africa, SZ 17, SZ 22, SZ 24, SZ 27]
    also: [Sea Zone 23, 23 Sea Zone, Congo Sea Zone]
  SZ 24:
    borders: [SZ 22, SZ 23, SZ 25, SZ 26, SZ 27]
    also: [Sea Zone 24, 24 Sea Zone]
  SZ 25:
    borders: [Argentina, SZ 21, SZ 22, SZ 24, SZ 26, SZ 42]
    also: [Sea Zone 25, 25 Sea Zone]
  SZ 26:
    borders: [SZ 24, SZ 25, SZ 27]
    also: [Sea Zone 26, 26 Sea Zone]
  SZ 27:
    borders: [Angola, Union of South Africa, SZ 23, SZ 24, SZ 26, SZ 28]
    also: [Sea Zone 27, 27 Sea Zone, Angola Sea Zone]
  SZ 28:
    borders: [French Madagascar, Union of South Africa, SZ 27, SZ 29, SZ 33]
    also: [Sea Zone 28, 28 Sea Zone, South Africa Sea Zone]
  SZ 29:
    borders: [French Madagascar, SZ 28, SZ 30, SZ 32]
    also: [Sea Zone 29, 29 Sea Zone]
  SZ 30:
    borders: [SZ 29, SZ 31, SZ 32, SZ 38, SZ 39]
    also: [Sea Zone 30, 30 Sea Zone]
  SZ 31:
    borders: [SZ 30, SZ 32, SZ 35, SZ 37, SZ 38]
    also: [Sea Zone 31, 31 Sea Zone]
  SZ 32:
    borders: [French Madagascar, SZ 29, SZ 30, SZ 31, SZ 33, SZ 34, SZ 35]
    also: [Sea Zone 32, 32 Sea Zone]
  SZ 33:
    borders: [French Madagascar, Kenya, Mozambique, SZ 28, SZ 32, SZ 34]
    also: [Sea Zone 33, 33 Sea Zone, Mozambique Sea Zone]
  SZ 34:
    borders: [Anglo-Egypt, Italian East Africa, Persia, Saudi Arabia, Trans-Jordan, SZ 15, SZ 32,
      SZ 33, SZ 35]
    also: [Sea Zone 34, 34 Sea Zone, Red Sea Zone]
  SZ 35:
    borders: [India, SZ 31, SZ 32, SZ 34, SZ 36, SZ 37]
    also: [Sea Zone 35, 35 Sea Zone, Indian Ocean Sea Zone]
  SZ 36:
    borders: [French Indochina, SZ 35, SZ 37, SZ 48, SZ 49, SZ 59]
    also: [Sea Zone 36, 36 Sea Zone, French Indo China Sea Zone]
  SZ 37:
    borders: [East Indies, SZ 31, SZ 35, SZ 36, SZ 38, SZ 47, SZ 48]
    also: [Sea Zone 37, 37 Sea Zone, East Indies Sea Zone]
  SZ 38:
    borders: [Australia, SZ 30, SZ 31, SZ 37, SZ 39, SZ 46, SZ 47]
    also: [Sea Zone 38, 38 Sea Zone]
  SZ 39:
    borders: [Australia, SZ 30, SZ 38, SZ 40]
    also: [Sea Zone 39, 39 Sea Zone]
  SZ 40:
    borders: [Australia, SZ 39, SZ 41, SZ 46]
    also: [Sea Zone 40, 40 Sea Zone]
  SZ 41:
    borders: [New Zealand, SZ 40, SZ 42, SZ 44, SZ 45, SZ 46]
    also: [Sea Zone 41, 41 Sea Zone, New Zealand Sea Zone]
  SZ 42:
    borders: [SZ 25, SZ 41, SZ 43, SZ 44]
    also: [Sea Zone 42, 42 Sea Zone]
  SZ 43:
    borders: [SZ 21, SZ 42, SZ 44, SZ 53, SZ 54]
    also: [Sea Zone 43, 43 Sea Zone]
  SZ 44:
    borders: [SZ 41, SZ 42, SZ 43, SZ 45, SZ 52, SZ 53]
    also: [Sea Zone 44, 44 Sea Zone]
  SZ 45:
    borders: [Solomon Islands, SZ 41, SZ 44, SZ 46, SZ 47, SZ 50, SZ 51, SZ 52]
    also: [Sea Zone 45, 45 Sea Zone, Solomon Islands Sea Zone]
  SZ 46:
    borders: [Australia, SZ 38, SZ 40, SZ 41, SZ 45, SZ 47]
    also: [Sea Zone 46, 46 Sea Zone]
  SZ 47:
    borders: [New Guinea, SZ 37, SZ 38, SZ 45, SZ 46, SZ 48, SZ 50]
    also: [Sea Zone 47, 47 Sea Zone, New Guinea Sea Zone]
  SZ 48:
    borders: [Borneo, SZ 36, SZ 37, SZ 47, SZ 49, SZ 50]
    also: [Sea Zone 48, 48 Sea Zone, Borneo Sea Zone]
  SZ 49:
    borders: [Philippine Islands, SZ 36, SZ 48, SZ 50, SZ 58, SZ 59, SZ 60]
    also: [Sea Zone 49, 49 Sea Zone, Philippines Sea Zone]
  SZ 50:
    borders: [Caroline Islands, SZ 45, SZ 47, SZ 48, SZ 49, SZ 51, SZ 58]
    also: [Sea Zone 50, 50 Sea Zone, Caroline Islands Sea Zone]
  SZ 51:
    borders: [Wake Island, SZ 45, SZ 50, SZ 52, SZ 57, SZ 58, SZ 60]
    also: [Sea Zone 51, 51 Sea Zone, Wake Island Sea Zone]
  SZ 52:
    borders: [Hawaiian Islands, SZ 44, SZ 45, SZ 51, SZ 53, SZ 55, SZ 56, SZ 57]
    also: [Sea Zone 52, 52 Sea Zone, Hawaii Sea Zone]
  SZ 53:
    borders: [SZ 43, SZ 44, SZ 52, SZ 54, SZ 55]
    also: [Sea Zone 53, 53 Sea Zone]
  SZ 54:
    borders: [Mexico, Western United States, SZ 20, SZ 43, SZ 53, SZ 55]
    also: [Sea Zone 54, 54 Sea Zone, Mexico Sea Zone]
  SZ 55:
    borders: [Western Canada, Western United States, SZ 52, SZ 53, SZ 54, SZ 56, SZ 64]
    also: [Sea Zone 55, 55 Sea Zone, West US Sea Zone]
  SZ 56:
    borders: [Midway, SZ 52, SZ 55, SZ 57, SZ 63, SZ 64]
    also: [Sea Zone 56, 56 Sea Zone, Midway Sea Zone]
  SZ 57:
    borders: [SZ 51, SZ 52, SZ 56, SZ 60, SZ 62, SZ 63]
    also: [Sea Zone 57, 57 Sea Zone]
  SZ 58:
    borders: [Okinawa, SZ 49, SZ 50, SZ 51, SZ 60]
    also: [Sea Zone 58, 58 Sea Zone, Okinawa Sea Zone]
  SZ 59:
    borders: [Kwangtung, SZ 36, SZ 49, SZ 60, SZ 61]
    also: [Sea Zone 59, 59 Sea Zone, Kwangtung Sea Zone]
  SZ 60:
    borders: [Buryatia S.S.R., Japan, SZ 49, SZ 51, SZ 57, SZ 58, SZ 59, SZ 61, SZ 62]
    also: [Sea Zone 60, 60 Sea Zone, Japan Sea Zone]
  SZ 61:
    borders: [Japan, Manchuria, SZ 59, SZ 60]
    also: [Sea Zone 61, 61 Sea Zone]
  SZ 62:
    borders: [Buryatia S.S.R., Soviet Far East, SZ 57, SZ 60, SZ 63]
    also: [Sea Zone 62, 62 Sea Zone, Soviet Far East Sea Zone]
  SZ 63:
    borders: [Alaska, SZ 56, SZ 57, SZ 62, SZ 64]
    also: [Sea Zone 63, 63 Sea Zone, Alaska Sea Zone]
  SZ 64:
    borders: [Alaska, Western Canada, SZ 55, SZ 56, SZ 63]
    also: [Sea Zone 64, 64 Sea Zone, West Canada Sea Zone]

canals:
  Suez Canal:
    joins: [SZ 15, SZ 34]
    gates: [Anglo-Egypt, Trans-Jordan]
  Panama Canal:
    joins: [SZ 19, SZ 20]
    gates: [Panama]

regions:
  impassable: [Afghanistan, Angola, Argentina, Eire, Himalaya, Mongolia, Mozambique, Peru,
    Rio de Oro, Sahara, Saudi Arabia, Spain, Sweden, Switzerland, Turkey, Venezuela]
  islands: [Borneo, Caroline Islands, East Indies, Greenland, Hawaiian Islands, Midway, New Guinea,
    New Zealand, Okinawa, Philippine Islands, Solomon Islands, Wake Island, West Indies]
  victory cities: [Eastern United States, Germany, India, Japan, Karelia S.S.R., Kwangtung,
    Philippine Islands, Russia, Southern Europe, United Kingdom, Western Europe,
    Western United States]
  Canada: [Eastern Canada, Western Canada]

setups:
  "1942":
    cash: {ussr: 24, germany: 40, uk: 30, japan: 30, usa: 42}
    units:
      ussr:
        Archangel: {tank: 1, infantry: 3}
        Buryatia S.S.R.: {infantry: 2}
        Caucasus: {factory: 1, aa-gun: 1, artillery: 1, infantry: 3, tank: 1}
        Evenki National Okrug: {infantry: 2}
        Karelia S.S.R.: {infantry: 3, fighter: 1}
        Kazakh S.S.R.: {infantry: 2}
        Novosibirsk: {infantry: 2}
        Russia: {factory: 1, aa-gun: 1, infantry: 3, artillery: 1, tank: 2, fighter: 1}
        Soviet Far East: {infantry: 2}
        Yakut S.S.R.: {infantry: 2}
        SZ 4: {submarine: 1}
      germany:
        Algeria: {infantry: 1, artillery: 1}
        Balkans: {infantry: 2, fighter: 1, tank: 1}
        Belorussia: {infantry: 3}
        Eastern Europe: {tank: 1, fighter: 1, infantry: 2}
        Germany: {factory: 1, aa-gun: 1, infantry: 3, tank: 2, bomber: 1, fighter: 1}
        Libya: {infantry: 1, tank: 1}
        Norway: {infantry: 3, fighter: 1}
        Southern Europe: {aa-gun: 1, tank: 1, artillery: 1, factory: 1, infantry: 2}
        Ukraine S.S.R.: {artillery: 1, infantry: 3, tank: 1, fighter: 1}
        West Russia: {infantry: 3, artillery: 1, tank: 1}
        Western Europe: {aa-gun: 1, infantry: 2, tank: 2, fighter: 1}
        SZ 5: {transport: 1, submarine: 2, destroyer: 1}
        SZ 8: {submarine: 1}
        SZ 14: {transport: 1, battleship: 1}
      uk:
        Anglo-Egypt: {infantry: 1, tank: 1, fighter: 1}
        Australia: {infantry: 3}
        Eastern Canada: {tank: 1}
        India: {aa-gun: 1, infantry: 3}
        New Zealand: {infantry: 1}
        Persia: {infantry: 1}
        Trans-Jordan: {infantry: 1}
        Union of South Africa: {infantry: 1}
        United Kingdom: {infantry: 2, artillery: 1, tank: 1, factory: 1, aa-gun: 1, fighter: 2, bomber: 1}
        Western Canada: {infantry: 1}
        SZ 1: {transport: 1}
        SZ 2: {battleship: 1, transport: 1}
        SZ 13: {battleship: 1}
        SZ 15: {destroyer: 1}
        SZ 35: {carrier: 1, transport: 1, fighter: 1, destroyer: 1}
        SZ 40: {transport: 1, submarine: 1}
      japan:
        Borneo: {infantry: 1}
        Caroline Islands: {infantry: 1}
        East Indies: {infantry: 2}
        French Indochina: {fighter: 1, infantry: 2}
        Japan: {aa-gun: 1, factory: 1, infantry: 4, artillery: 1, tank: 1, fighter: 1, bomber: 1}
        Kwangtung: {infantry: 3}
        Manchuria: {fighter: 1, infantry: 2}
        New Guinea: {infantry: 1}
        Okinawa: {infantry: 1}
        Philippine Islands: {infantry: 2}
        Solomon Islands: {infantry: 1}
        Wake Island: {infantry: 1}
        SZ 37: {battleship: 1, fighter: 2, carrier: 1}
        SZ 45: {submarine: 1}
        SZ 50: {fighter: 1, destroyer: 1, carrier: 1}
        SZ 59: {transport: 1}
        SZ 60: {transport: 1, battleship: 1}
      usa:
        Alaska: {infantry: 1}
        Central United States: {infantry: 2}
        China: {infantry: 2, fighter: 1}
        Eastern United States: {factory: 1, tank: 1, aa-gun: 1, infantry: 2, artillery: 1, fighter: 1, bomber: 1}
        Hawaiian Islands: {infantry: 2, fighter: 1}
        Midway: {infantry: 1}
        Sinkiang: {infantry: 2}
        Western United States: {aa-gun: 1, factory: 1, infantry: 2, fighter: 1}
        SZ 10: {transport: 2, destroyer: 1}
        SZ 20: {destroyer: 1}
        SZ 52: {fighter: 1, carrier: 1, submarine: 1}
        SZ 55: {battleship: 1, transport: 1}

(* Z3 turns each float into bits, and then gets nowhere with the quantifiers around it. Here a float
   is a NaN or has a place on the line of the reals, and arithmetic is exact but for a small
   error. *)

open Script

let theory =
  {|(declare-sort hf_F 0)
    (declare-fun hf_place (hf_F) Real)
    (declare-fun hf_unspecified (hf_F) Real)
    (declare-fun hf_fp.isNaN (hf_F) Bool)
    (define-fun hf_fp.isInfinite ((x hf_F)) Bool
      (and (not (hf_fp.isNaN x)) (or (< MOST (hf_place x)) (< (hf_place x) (- MOST)))))
    (define-fun hf_fp.isZero ((x hf_F)) Bool (and (not (hf_fp.isNaN x)) (= (hf_place x) 0.0)))
    (define-fun hf_fp.to_real ((x hf_F)) Real
      (ite (or (hf_fp.isNaN x) (hf_fp.isInfinite x)) (hf_unspecified x) (hf_place x)))
    (define-fun hf_fp.leq ((x hf_F) (y hf_F)) Bool
      (and (not (hf_fp.isNaN x)) (not (hf_fp.isNaN y)) (<= (hf_place x) (hf_place y))))
    (define-fun hf_fp.lt ((x hf_F) (y hf_F)) Bool (and (hf_fp.leq x y) (not (hf_fp.leq y x))))
    (define-fun hf_fp.eq ((x hf_F) (y hf_F)) Bool (and (hf_fp.leq x y) (hf_fp.leq y x)))
    (declare-fun hf_fp.isPositive (hf_F) Bool)
    (declare-fun hf_fp.isNegative (hf_F) Bool)
    (define-fun hf_finite ((x hf_F)) Bool (not (or (hf_fp.isNaN x) (hf_fp.isInfinite x))))
    (define-fun hf_rounds ((x hf_F) (exact Real)) Bool
      (let ((size (ite (< exact 0.0) (- exact) exact)) (place (hf_place x)))
        (=> (<= size MOST)
          (and (hf_finite x) (=> (<= 0.0 exact) (<= 0.0 place)) (=> (<= exact 0.0) (<= place 0.0))
            (<= (- place exact) (+ (* ERROR size) LEAST))
            (<= (- exact place) (+ (* ERROR size) LEAST))))))
    (declare-fun hf_fp.neg (hf_F) hf_F)
    (declare-fun hf_fp.abs (hf_F) hf_F)
    (assert (forall ((x hf_F)) (! (=> (hf_finite x)
      (and (hf_finite (hf_fp.neg x)) (= (hf_place (hf_fp.neg x)) (- (hf_place x)))))
      :pattern ((hf_fp.neg x)))))|}

let operation (name, sign) =
  Printf.sprintf
    {|(declare-fun hf_fp.%s (RoundingMode hf_F hf_F) hf_F)
      (assert (forall ((x hf_F) (y hf_F))
        (! (=> (and (hf_finite x) (hf_finite y) %s)
             (hf_rounds (hf_fp.%s RNE x y) (%s (hf_place x) (hf_place y))))
           :pattern ((hf_fp.%s RNE x y)))))|}
    name (if sign = "/" then "(distinct (hf_place y) 0.0)" else "true") name sign name

(* Each with its rounding function, its largest value, its relative error, and a bound on the
   error near zero. *)
let sorts =
  [ ("Float32", ("to_f32", Int32.float_of_bits 0x7f7fffffl, 0x1p-24, 0x1p-149));
    ("Float64", ("to_f64", max_float, 0x1p-53, 0x1p-149)) ]

let for_sort (sort, (_, most, error, least)) =
  let text =
    String.concat "\n"
      (theory :: List.map operation [ ("add", "+"); ("sub", "-"); ("mul", "*"); ("div", "/") ])
  in
  let put text (word, by) = Str.global_replace (Str.regexp_string word) by text in
  let small x = Printf.sprintf "(/ 1.0 %.1f)" (1. /. x) in
  parse
    (List.fold_left put text
       [ ("hf_F", "hf_" ^ sort); ("MOST", Printf.sprintf "%.1f" most);
         ("ERROR", small error); ("LEAST", small least) ])

let conversion (_, (f, _, _, _)) =
  parse
    (Printf.sprintf "(assert (forall ((r Real)) (! (hf_rounds (%s r) r) :pattern ((%s r)))))" f f)

let has words t = List.exists (fun word -> List.mem word words) (atoms t)
let occur = List.exists (has (List.map fst sorts))

let decimal x =
  Printf.sprintf "(%s 0.0 %.1074f)" (if Float.sign_bit x then "-" else "+") (Float.abs x)

(* A finite constant's name, and its declaration. *)
let constant = function
  | List [ Atom "fp"; Atom sign; Atom exponent; Atom fraction ] when String.contains exponent '0' ->
      let bits =
        String.concat ""
          (List.map (fun part -> Str.string_after part 2) [ sign; exponent; fraction ])
      in
      let sort, value =
        if String.length bits = 32 then
          ("Float32", Int32.float_of_bits (Int32.of_string ("0b" ^ bits)))
        else ("Float64", Int64.float_of_bits (Int64.of_string ("0b" ^ bits)))
      in
      let name = "hf_" ^ bits in
      let facts =
        Printf.sprintf "(assert (not (hf_fp.isNaN %s))) (assert (= (hf_place %s) %s))"
          name name (decimal value)
      in
      Some
        (Atom name, call "declare-fun" [ Atom name; List []; Atom ("hf_" ^ sort) ] :: parse facts)
  | _ -> None

(* An axiom about bits is dropped. Any other operation is left with the wrong sorts, so Z3 refuses
   the goal, and the next try has it. *)
let abstract terms =
  let constants = Hashtbl.create 7 in
  let rename t =
    match (t, constant t) with
    | _, Some (name, declaration) -> Hashtbl.replace constants name declaration; name
    | Atom word, _ when List.mem_assoc word sorts || String.starts_with ~prefix:"fp." word ->
        Atom ("hf_" ^ word)
    | _ -> t
  in
  let is_about_bits = function
    | List [ Atom "assert"; (List (Atom "forall" :: _) as t) ] -> has [ "to_fp" ] t
    | _ -> false
  in
  let check = call "check-sat" [] in
  let kept =
    List.map (map rename) (List.filter (fun t -> not (is_about_bits t || t = check)) terms)
  in
  List.concat_map for_sort sorts
  @ List.concat (List.of_seq (Hashtbl.to_seq_values constants))
  @ kept
  @ List.concat_map conversion
      (List.filter (fun (_, (f, _, _, _)) -> List.exists (has [ f ]) kept) sorts)
  @ [ check ]
